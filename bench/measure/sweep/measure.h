// A whole benchmark run: what `bench` and `report` measure.
#pragma once

#include <vector>

#include "common/model/results.h"
#include "common/problem.h"

namespace digitlab {

// Shows its progress on stderr. A wrong answer ends it, before that approach is timed.
absl::StatusOr<Results> Measure(const std::vector<const Problem*>& problems, Effort effort);

}  // namespace digitlab
