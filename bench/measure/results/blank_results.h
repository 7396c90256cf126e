#pragma once

#include "common/model/results.h"
#include "common/problem.h"

namespace digitlab {

// What results say about the problem itself, with no measurements yet.
ProblemResults BlankResults(const Problem& problem);

}  // namespace digitlab
