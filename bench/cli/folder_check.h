// `judge FOLDER`: the folder's own programs, against what their places promise.
#pragma once

#include "bench/task/folder/problem_folder.h"

namespace digitlab {

// A WrongAnswer, after the table, if any of them breaks its promise.
absl::Status CheckOwnPrograms(const ProblemFolder& folder, const TestFlags& tests,
                              const LimitFlags& limits, bool json);

}  // namespace digitlab
