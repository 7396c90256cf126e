// Finds the programs in a class's homework, as it really arrives.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/run/source/sources.h"

namespace digitlab {

class Scratch;
struct ClassList;

// A row of the marks: one program, or a student who has none.
struct Submission {
  std::string name;   // The path, less the folders that all the arguments share.
  std::string label;  // For a table, where `name` is in a platform's long form.
  std::string student;
  std::optional<std::size_t> listed;  // The student's place on the class list.

  std::filesystem::path path;    // On disk: as the user typed it, or in the scratch space.
  std::filesystem::path origin;  // The path as the user would type it, through any archives.
  Language language = Language::kCpp;
  // The headers, sources and modules that go with it, from its own folder.
  std::vector<std::filesystem::path> companions;

  std::string absence;   // Why the student has no program; empty if this is one.
  std::string note;      // What was chosen, where there was a choice.
  bool queried = false;  // The note has something that the teacher should check.
  std::vector<std::string> warnings;
};

inline absl::StatusOr<Sources> LoadSources(const Submission& program) {
  return LoadSources(program.path, program.language, program.companions);
}

struct Skipped {
  std::string name;
  std::string why;
};

struct Homework {
  std::vector<Submission> programs;  // Sorted by name.
  std::vector<Skipped> skipped;
  std::vector<Submission> absent;    // One for each student with nothing to judge.
  std::shared_ptr<Scratch> scratch;  // Holds what was unpacked, for as long as it is kept.
  std::vector<std::string> notes;    // About the whole download. They may name students.
};

// What `judge` adds, which marks one assignment of one class.
struct Marking {
  const ClassList* class_list = nullptr;
  std::string assignment;  // Without it, a download of several is refused.
};

// Each argument is a program, or a folder or an archive to search. Fails if one does not exist.
absl::StatusOr<Homework> FindHomework(const std::vector<std::string>& arguments,
                                      const std::optional<Marking>& marking = std::nullopt);

// A line for each file that was skipped, or only their number if names must not show.
std::vector<std::string> SkippedLines(const std::vector<Skipped>& skipped, bool anonymous);

}  // namespace digitlab
