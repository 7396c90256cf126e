// A whole benchmark run: what `bench` and `report` measure.
#pragma once

#include <vector>

#include "common/problem.h"
#include "common/results.h"

namespace digitlab {

// Shows its progress on stderr. A wrong answer ends it, before that approach is timed.
absl::StatusOr<Results> Measure(const std::vector<const Problem*>& problems, Effort effort);

}  // namespace digitlab
