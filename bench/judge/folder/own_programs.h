// Judges a problem folder's own programs, against the verdicts that their places promise.
#pragma once

#include <string>
#include <vector>

#include "bench/judge/grading/arena.h"
#include "bench/judge/grading/judgement.h"
#include "bench/task/folder/problem_folder.h"

namespace digitlab {

struct OwnProgram {
  const FolderProgram* program = nullptr;
  Judgement judgement;
  std::string broken;  // How it breaks its promise; empty if it keeps it.
};

// In the folder's order. One that turns out to be Python 2 is left out, with a note on stderr.
absl::StatusOr<std::vector<OwnProgram>> JudgeOwnPrograms(const ProblemFolder& folder,
                                                         const Sandbox& sandbox, Task& task);

}  // namespace digitlab
