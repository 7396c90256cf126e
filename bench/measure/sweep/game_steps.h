#pragma once

#include <vector>

#include "bench/measure/sweep/budget.h"

namespace digitlab {

// Everything that `bench` measures of an interactive problem. The arguments must outlive the steps.
std::vector<Step> GameSteps(const Problem& problem, const Budget& budget, GameResults& results);

}  // namespace digitlab
