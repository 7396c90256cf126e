// The figures of a benchmark run. docs/contributing/fill-names.md lists their names.
#pragma once

#include <vector>

#include "common/model/results.h"
#include "plots/charts/figure.h"

namespace digitlab {

// Every figure that the measurements allow. Those of a comparison are the ranking at the largest
// size, the growth if there are several, and any counts and prediction.
std::vector<Figure> ResultFigures(const Results& results);

}  // namespace digitlab
