// What a student is told and given of a problem folder.
#pragma once

#include <string>

#include "bench/task/folder/problem_folder.h"
#include "bench/task/pack.h"

namespace digitlab {

// In Markdown: the title, the text, the task's samples and its scoring. It may hold the
// stranger's raw HTML, which a page must show as text.
std::string FolderStatement(const ProblemFolder& folder, const Task& task);

// The folder's template in that language, or else a program that does nothing yet. Only ours in C++
// heeds `io`.
absl::StatusOr<std::string> FolderStarter(const ProblemFolder& folder, Language language, Io io);

absl::StatusOr<Handouts> HandoutsOf(const ProblemFolder& folder, Io io);

}  // namespace digitlab
