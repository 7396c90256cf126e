// A problem in the ICPC package format, with our shapes, as it lies on the disk. Reading it runs
// nothing. Every text in it is a stranger's.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/task/folder/promise.h"
#include "bench/task/task.h"

namespace digitlab {

// A folder with shapes that names no subtasks is tested up to this size at most.
inline constexpr std::size_t kUsualFolderSize = 100'000;
// A size need not be a count: it may be the range of a number to guess.
inline constexpr std::size_t kMaxFolderSize = 1'000'000'000;

struct FolderProgram {
  // Its file's name: printable, and at most 40 characters. Where two would be the same, it has its
  // place too, as in "wrong_answer/sum.cpp". A shape's has no extension.
  std::string name;
  std::string file;   // From the top of the folder.
  std::string place;  // For a submission, such as "accepted".
  std::string idea;   // The first sentence of the comment that it opens with, if any.
  Sources sources;
  bool scripted = false;  // It is a folder with a script called `build` or `run`.
  Promise promise;        // For a submission.

  // Whether it is to pass every test.
  bool IsAccepted() const { return place == "accepted" && promise.PermitsOnly(kAccepted); }
  // Whether it is right, and perhaps too slow: these are the approaches that race.
  bool IsApproach() const {
    return IsAccepted() || place == "time_limit_exceeded" || place == "brute_force";
  }
};

struct FolderLimits {
  // With `seconds` at 0 the time limit is the least multiple of `resolution` that is `multiplier`
  // times as long as the slowest accepted program takes.
  Limits program;
  double multiplier = 0;
  double resolution = 1;
  // For the shapes and the validators.
  Limits tool;
};

struct ProblemFolder {
  std::string typed;           // As the command line gave it.
  std::filesystem::path path;  // Absolute, and with no link in it.
  // The folder's own, as letters, digits, - and _, and at most 40 of them.
  std::string name;
  std::string title;      // Printable.
  std::string credit;     // Its authors and source on one printable line, if it names any.
  std::string statement;  // In Markdown, without its title and samples. It may hold raw HTML.
  std::string notes;      // The same, from solution/. They are no student's to see.
  // What anyone may see, by its name in a pack: attachments, and the statement's pictures or PDF.
  std::map<std::string, std::filesystem::path> attachments;
  bool interactive = false;
  std::string size_name = "n";
  std::string file_stem;          // Of its .in and .out files; empty if it names none.
  std::vector<Subtask> subtasks;  // Those of digitlab.yaml.
  FolderLimits limits;
  std::vector<Language> languages;  // If none, any will do.
  std::map<Language, std::vector<SourceText>> included;

  std::vector<FolderProgram> programs;  // The accepted first, then the slow, then the mistakes.
  std::vector<FolderProgram> shapes;    // The default first: `random` if there is one.
  std::vector<FolderProgram> validators;
  std::vector<Test> tests;  // Of data/: the samples first. They all wait on the disk.
  Test secret_rules;        // It has only what a generated test is checked with.
  // As a statement shows them, which may differ from the tests. A game's has only an input: the
  // talk.
  std::vector<Test> samples;
  std::map<Language, std::string> starters;  // Its own templates.
  std::vector<std::string> files;            // All that a copy of it needs, from its top.
  std::vector<std::string> skipped;          // A line for each program or file that was left out.

  // The largest size that a shape is meant for. 0 if there is no shape.
  std::size_t MaxSize() const;
  // Whether some answers can come only from its accepted programs.
  bool NeedsModels() const;
  std::vector<Language> ProgramLanguages() const;
  // For a message.
  std::string Shown(const std::string& file) const {
    return Printable((std::filesystem::path(typed) / file).string(), 400);
  }
};

// Whether PROBLEM on a command line is a folder: it has a slash in it, or is "." or "..".
bool NamesAFolder(const std::string& problem);

// A fault in the folder is bad input, whose message has the file and the reason. What is skipped is
// named on stderr.
absl::StatusOr<ProblemFolder> ReadProblemFolder(const std::string& typed);

absl::Status CheckFolderSize(std::size_t size);

// An empty name means the default shape.
absl::StatusOr<const FolderProgram*> FindShape(const ProblemFolder& folder,
                                               const std::string& name);

}  // namespace digitlab
