// Ranked tables for the terminal, with bars, ratios and spread.
#pragma once

#include <string>

#include "common/model/results.h"

namespace digitlab {

// A table for each scope and size that has rows, then the growth from size to size, then what was
// wrong. The rows are those of the problem's first shape; their names may be a stranger's.
std::string ComparisonText(const ProblemResults& problem, bool colour);

}  // namespace digitlab
