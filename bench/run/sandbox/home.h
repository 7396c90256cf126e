// The scratch folder of one judged program.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "common/os/files.h"

namespace digitlab {

// It holds the program's files, and the box: the folder that the present run works in. A run sees
// only those two. One run at a time may use a home.
class Home {
 public:
  // The program's files, as seen from the box, inside the sandbox and outside it.
  static constexpr const char* kProgramFromBox = "../program/";

  static absl::StatusOr<Home> Make(const std::filesystem::path& parent = {});
  Home(Home&&) = default;
  ~Home();

  std::filesystem::path ProgramFolder() const { return folder_.Path() / "program"; }
  std::filesystem::path Box() const { return folder_.Path() / "box"; }
  std::filesystem::path Unseen(const std::string& name) const { return folder_.Path() / name; }

  // Throws the box away, and makes an empty one.
  absl::Status RenewBox();

  // Lets a program that looks for this file beside itself, and not where it runs, find the box's.
  void ShowBesideProgram(const std::string& name) const;

  // And the other way round, from the next box on.
  void ShowInEveryBox(const std::string& name) { shown_.insert(name.substr(0, name.find('/'))); }

 private:
  explicit Home(TempFolder folder) : folder_(std::move(folder)) {}

  TempFolder folder_;
  int boxes_ = 0;
  std::set<std::string> shown_;
};

// Our failure, and never the program's.
absl::Status ScratchDiskFull();

// Up to `max_bytes` of a file that a program left. Nothing, unless it is a plain file: the judge
// must not follow a link out of the box.
std::optional<std::string> ReadLeftFile(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace digitlab
