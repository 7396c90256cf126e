// The figures of a benchmark run. docs/benchmarks.md lists their names.
#pragma once

#include <string>
#include <vector>

#include "common/results.h"
#include "plots/figure.h"

namespace digitlab {

// Every figure that the measurements allow.
std::vector<Figure> ResultFigures(const Results& results);

struct NamedRun {
  std::string name;
  Results results;
};

// Several machines or runs, side by side.
std::vector<Figure> PooledFigures(const std::vector<NamedRun>& runs);

}  // namespace digitlab
