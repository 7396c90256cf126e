// The problem's own part of a lab file: the statements that fill its check_all().
#pragma once

#include <string>

#include "common/problem.h"

namespace digitlab {

// Small inputs with their answers, then the checksums of large ones. See assets/batch_lab.cc.
std::string BatchLabChecks(const Problem& problem);

// Each subtask, and its secrets. See assets/interactive_lab.cc.
std::string GameLabChecks(const Problem& problem);

}  // namespace digitlab
