// Reading and writing whole files, so that a failure never leaves half of one.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "common/model/status.h"

namespace digitlab {

// Where text goes, piece by piece.
using Sink = std::function<absl::Status(std::string_view text)>;

// Refuses a directory, and anything longer than `max_bytes`, as bad input.
absl::StatusOr<std::string> ReadFile(const std::filesystem::path& path, std::size_t max_bytes);

// Of a file of any size. Empty if it cannot be read.
std::string ChecksumOf(const std::filesystem::path& path);

// digitlab's folder under an XDG variable, or else under its default in the home. Empty if neither.
std::filesystem::path OwnFolder(const char* variable, const std::filesystem::path& in_home);

// Writes beside `path` and renames, so that the old file stays whole until the new one is. Makes
// the folders that lead to it. A link, a device or a pipe is written through. These replace
// whatever is there: for a user's folder, see own_files.h.
absl::Status WriteFile(const std::filesystem::path& path, std::string_view text);
absl::Status WriteFileWith(
    const std::filesystem::path& path, const std::function<absl::Status(const Sink&)>& write,
    const std::function<absl::Status(const std::filesystem::path& draft)>& before_rename = nullptr);

// Refuses a folder, and a file that is read-only, even to root. Call it before slow work.
absl::Status CheckWritable(const std::filesystem::path& path);

// `name` says where, in the error.
absl::Status WriteAll(int descriptor, std::string_view text, const std::string& name);

// Makes the folder, and checks that files can be made in it: call it before slow work.
absl::Status PrepareFolder(const std::filesystem::path& folder);

// Whether `path` is `top`, or lies below it, going by the names alone. Never so for an empty `top`.
bool IsWithin(const std::filesystem::path& path, const std::filesystem::path& top);

// "cannot ACTION NAME: " and what errno says.
std::string SystemError(const std::string& action, const std::string& name);

// A fresh private folder, removed with all that it holds when this goes out of scope.
class TempFolder {
 public:
  // In `parent`, or else in the temporary folder.
  static absl::StatusOr<TempFolder> Make(std::filesystem::path parent = {});
  TempFolder(TempFolder&& other) noexcept;
  TempFolder& operator=(TempFolder&& other) noexcept;
  ~TempFolder();

  const std::filesystem::path& Path() const { return path_; }

 private:
  explicit TempFolder(std::filesystem::path path) : path_(std::move(path)) {}

  std::filesystem::path path_;
};

}  // namespace digitlab
