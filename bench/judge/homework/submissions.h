// Finds the programs in a class's homework, as it really arrives.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/judge/homework/source_file.h"

namespace digitlab {

struct Submission {
  std::filesystem::path path;  // Starts as the user typed it.
  std::string name;            // The path, less the folders that all the arguments share.
  Language language = Language::kCpp;
  // The headers, sources and modules that go with it, from its own folder.
  std::vector<std::filesystem::path> companions;
};

struct Skipped {
  std::string name;
  std::string why;
};

struct Homework {
  std::vector<Submission> programs;  // Sorted by name.
  std::vector<Skipped> skipped;
};

// Each argument is a program, or a folder to search. Fails if one does not exist.
absl::StatusOr<Homework> FindHomework(const std::vector<std::string>& arguments);

// A line for each file that was skipped, or only their number if names must not show.
std::vector<std::string> SkippedLines(const std::vector<Skipped>& skipped, bool anonymous);

}  // namespace digitlab
