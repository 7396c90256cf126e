// The approaches that a class is measured against: our core ones, or a folder's own.
#pragma once

#include <string>
#include <vector>

#include "bench/classroom/store/store.h"
#include "bench/classroom/work/problems.h"

namespace digitlab::classroom {

// What is measured: one of ours, or an attempt.
struct Runner {
  std::string name;
  Sources sources;
  std::size_t reach = 0;     // The largest size that it is given.
  bool may_be_slow = false;  // It is spared the larger sizes once it is.
};

absl::StatusOr<std::vector<Runner>> OurRunners(const ServedProblem& problem, CurveScope scope);

// Under the names that the class may see. While they are held back they go by numbers, since a name
// such as "sort-fenwick" is half of the solution.
absl::StatusOr<Curves> ShownCurves(const Store& store, const ServedProblem& problem,
                                   CurveScope scope);

}  // namespace digitlab::classroom
