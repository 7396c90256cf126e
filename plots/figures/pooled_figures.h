// Several machines or runs side by side, so that a class can pool its results.
#pragma once

#include <vector>

#include "plots/analysis.h"
#include "plots/charts/figure.h"

namespace digitlab {

// For each problem that any run holds: a row for each run, at the statement's size, or else at
// the largest that they all have.
std::vector<Figure> PooledFigures(const std::vector<NamedRun>& runs);

}  // namespace digitlab
