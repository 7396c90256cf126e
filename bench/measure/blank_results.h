#pragma once

#include "common/problem.h"
#include "common/results.h"

namespace digitlab {

// What results say about the problem itself, with no measurements yet.
ProblemResults BlankResults(const Problem& problem);

}  // namespace digitlab
