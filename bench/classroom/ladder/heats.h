// What the timekeeper does next. Each of these takes the attempts at one problem that earn a curve,
// all with a `timing`, if only for its scope.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "bench/classroom/store/attempt.h"
#include "bench/classroom/work/problems.h"

namespace digitlab::classroom {

// It is accepted, or it is right as far as its time or its queries let it go.
bool EarnsCurve(const ServedProblem& problem, const Attempt& attempt);
bool AwaitsCurve(const ServedProblem& problem, const Attempt& attempt);

// Whether a time of its curve is still to be explained by Valgrind's counts.
bool AwaitsCounts(const Curve& curve);

struct Heat {
  CurveScope scope = CurveScope::kProcess;
  std::vector<Attempt> attempts;
  std::vector<std::string> ours;  // To be counted.
  std::size_t size = 0;           // To count at.
};

// A few that have no curve, so that the first comes soon and little is lost by giving way.
Heat NextToTime(const std::vector<Attempt>& attempts);

// Each is counted at the largest size at which it is quick, and then at the others' sizes, so that
// any two can be compared.
Heat NextToCount(const std::vector<Attempt>& attempts, const Curves& ours, CurveScope scope);

}  // namespace digitlab::classroom
