// What `judge FOLDER` prints of the folder's own programs.
#pragma once

#include <vector>

#include "bench/judge/folder/own_programs.h"

namespace digitlab {

// A WrongAnswer, after the table, if any of them breaks its promise.
absl::Status ShowOwnPrograms(const Task& task, const std::vector<OwnProgram>& programs, bool json);

}  // namespace digitlab
