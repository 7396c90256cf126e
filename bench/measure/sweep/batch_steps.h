#pragma once

#include <vector>

#include "bench/measure/sweep/budget.h"

namespace digitlab {

// Everything that `bench` measures of a batch problem. The arguments must outlive the steps.
std::vector<Step> BatchSteps(const Problem& problem, const Budget& budget, BatchResults& results);

}  // namespace digitlab
