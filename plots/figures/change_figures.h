// One run against another.
#pragma once

#include <vector>

#include "plots/changes.h"
#include "plots/charts/figure.h"

namespace digitlab {

// The ratios, and the two runs laid over each other. None, if the runs share no measurement.
std::vector<Figure> ChangeFigures(const Changes& changes);

}  // namespace digitlab
