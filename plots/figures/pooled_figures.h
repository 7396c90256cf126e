// Several machines or runs side by side, so that a class can pool its results.
#pragma once

#include <string>
#include <vector>

#include "common/model/results.h"
#include "plots/charts/figure.h"

namespace digitlab {

struct NamedRun {
  std::string name;
  Results results;
};

// For each problem that any run holds: a row for each run, at the statement's size.
std::vector<Figure> PooledFigures(const std::vector<NamedRun>& runs);

}  // namespace digitlab
