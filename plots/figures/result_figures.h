// The figures of a benchmark run. docs/plots.md lists their names.
#pragma once

#include <vector>

#include "common/model/results.h"
#include "plots/charts/figure.h"

namespace digitlab {

// Every figure that the measurements allow.
std::vector<Figure> ResultFigures(const Results& results);

// For `compare`: the ranking at the largest size, the growth if there are several, and the
// counts if there are any.
std::vector<Figure> ComparisonFigures(const ProblemResults& problem, const Machine& machine,
                                      std::optional<std::size_t> predicted_size = std::nullopt);

}  // namespace digitlab
