// Homework with no solution in it, which needs only a C++ compiler.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "bench/export/export.h"
#include "bench/task/task.h"

namespace digitlab {

// The programs that a student is given.
struct Handouts {
  Io io = Io::kConsole;  // The starter's.
  std::string starter;
  std::optional<std::string> lab;
  std::optional<std::string> referee;              // To practise against.
  std::map<std::string, std::string> attachments;  // Any other files, such as translations.
};

absl::StatusOr<Handouts> HandoutsOf(const Problem& problem, Io io);

// Writes the statement, the samples and the handouts, and returns their names.
absl::StatusOr<std::vector<std::string>> WritePack(const Task& task, const Handouts& handouts,
                                                   const std::filesystem::path& folder);

}  // namespace digitlab
