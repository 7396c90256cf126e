// What a student is told beside a verdict: where the program stands, why, and what to try next.
#pragma once

#include "bench/classroom/store/store.h"
#include "bench/classroom/work/problems.h"

namespace digitlab::classroom {

// Where the problem's curves end, or sooner if the teacher has made its largest test smaller. One
// that is gone has only its attempts to go by.
std::size_t TopSize(const ServedProblem& problem, const std::vector<Attempt>& timed);

// The counts of two curves, at the largest size where both have them, and the `cause` of the gap.
// Null if there is no such size.
Json WhyJson(const Curve& slower, const Curve& faster, CurveScope scope);

// For a judged attempt. It names nothing that is held back.
absl::StatusOr<Json> CoachJson(const Store& store, const ServedProblem& problem,
                               const Attempt& attempt);

}  // namespace digitlab::classroom
