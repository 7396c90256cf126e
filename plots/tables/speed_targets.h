// The ratios that the project sets itself, beside what a run measured.
#pragma once

#include <string>
#include <vector>

#include "common/model/results.h"
#include "common/text/table.h"

namespace digitlab {

// In Markdown, with the command that shows each row.
Table TargetsTable(const std::vector<ProblemResults>& problems);

// For the terminal. Empty if the problem has no targets.
std::string TargetsText(const ProblemResults& problem);

}  // namespace digitlab
