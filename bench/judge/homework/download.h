// All that the arguments hold, as one tree in which an archive is a folder.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/judge/homework/file_kind.h"
#include "common/os/files.h"

namespace digitlab {

struct Node {
  enum class Type : std::uint8_t {
    kFile,
    kFolder,
    kRefused,  // A link, or an archive that was not unpacked.
    kSpoiled,  // A bad entry of the class's archive: the work round it may not be whole.
  };

  std::string label;             // The last part of its path.
  std::filesystem::path path;    // On disk.
  std::filesystem::path origin;  // As the user would type it, through any archives.
  std::filesystem::path name;    // The same, less the folders that all the arguments share.
  Type type = Type::kFile;
  FileKind kind;
  bool named = false;  // On the command line.
  bool archive = false;
  bool unpacked = false;  // It came out of an archive.
  std::size_t bytes = 0;
  std::vector<Node> children;  // Sorted.

  bool IsFolder() const { return type == Type::kFolder; }
};

// Numbered folders in one that is made when it is first needed.
class Scratch {
 public:
  absl::StatusOr<std::filesystem::path> NewFolder();

 private:
  std::optional<TempFolder> top_;
  std::size_t folders_ = 0;
};

// Fails if an argument does not exist, or is the only one and cannot be unpacked.
absl::StatusOr<Node> OpenDownload(const std::vector<std::string>& arguments, Scratch& scratch);

}  // namespace digitlab
