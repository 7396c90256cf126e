// The speed-ups that a problem's catalog picks out, as a run measured them.
#pragma once

#include <string>
#include <vector>

#include "common/model/results.h"
#include "common/text/table.h"

namespace digitlab {

// In Markdown, with the command that shows each row.
Table TargetsTable(const std::vector<ProblemResults>& problems);

// Whether the run stopped short of one of them.
bool MissesATarget(const ProblemResults& problem);

// For the terminal. Empty if the problem has no targets.
std::string TargetsText(const ProblemResults& problem);

}  // namespace digitlab
