// What a round means for each problem.
#pragma once

#include "bench/classroom/store/store.h"
#include "bench/classroom/work/problems.h"

namespace digitlab::classroom {

// A folder keeps each of its own limits until the teacher changes that one.
Terms TermsFor(const ServedProblem& problem, const Round& round);

// `change` has any of the round's keys. With a new size, a folder's tests are made, which takes
// seconds.
absl::StatusOr<Round> ChangedRound(const Problems& problems, const Round& before,
                                   const Json& change);

// At the start: since the last run, a folder may have been added, edited, or left out.
absl::Status Reconcile(Store& store, Problems& problems);

}  // namespace digitlab::classroom
