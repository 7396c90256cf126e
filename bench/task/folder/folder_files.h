// The files of a problem folder. All that is read of it is read through this, so that no link leads
// out and no limit is passed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

inline constexpr std::size_t kMaxFolderFiles = 100'000;
inline constexpr std::uintmax_t kMaxFolderBytes = std::uintmax_t{32} << 30U;

// Every name is a path from the top of the folder. A fault is thrown, as the Status that
// ReadProblemFolder() returns.
class FolderFiles {
 public:
  explicit FolderFiles(const std::string& typed);

  const std::filesystem::path& Top() const { return top_; }
  const std::set<std::string>& All() const { return files_; }
  bool Has(const std::string& file) const { return files_.contains(file); }
  // At any depth, in the order of their names.
  std::vector<std::string> Under(const std::string& folder) const;
  // The files and folders that lie right in it.
  std::vector<std::string> Entries(const std::string& folder) const;

  // As the user would type it.
  std::string Path(const std::string& name) const;
  [[noreturn]] void Refuse(const std::string& name, const std::string& reason) const;

  // These two are for what stays in memory, and count towards a limit.
  std::string Bytes(const std::string& file);
  // With Unix line ends, and the constants filled in.
  std::string Text(const std::string& file);

  // Each is a "{{name}}" with its value.
  std::vector<std::pair<std::string, std::string>> constants;
  std::vector<std::string> skipped;
  void Skip(const std::string& name, const std::string& why);

 private:
  void Add(const std::string& name, int depth);
  void Keep(const std::string& file, std::size_t bytes);

  std::filesystem::path typed_;
  std::filesystem::path top_;
  std::set<std::string> files_;
  std::size_t entries_ = 0;
  std::uintmax_t bytes_ = 0;
  std::size_t kept_bytes_ = 0;
};

// Its letters, digits, - and _, fit for a file's name and a command; `otherwise` if it has none.
std::string PlainName(const std::string& name, const std::string& otherwise);

}  // namespace digitlab
