// What the tables and the values share: finding what a name refers to.
#pragma once

#include <string>

#include "common/model/results.h"
#include "common/model/status.h"

namespace digitlab {

inline absl::Status NotMeasured() {
  return absl::NotFoundError("not measured in this run; needs --full");
}

// A run may cover one problem only, so a name that it lacks is not a wrong one.
inline absl::StatusOr<const ProblemResults*> MeasuredProblem(const Results& results,
                                                             const std::string& name) {
  for (const ProblemResults& problem : results.problems) {
    if (problem.name == name) return &problem;
  }
  return absl::NotFoundError("this run did not measure " + name);
}

}  // namespace digitlab
