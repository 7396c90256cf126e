// All that the arguments hold, as one tree in which an archive is a folder.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "bench/judge/homework/archives.h"
#include "bench/judge/homework/file_kind.h"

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
  bool IsPlainFolder() const { return IsFolder() && !archive; }
  std::string Title() const { return IsPlainFolder() ? label : BareStem(label); }
  int CountPrograms() const;  // Here and below. It stops at two.
};

struct Download {
  Node top;
  bool picked = false;                  // Something has the assignment's name.
  std::set<std::string> left_out = {};  // The titles of the other assignments.
};

// Fails if an argument does not exist, or is the only one and cannot be unpacked. At the first
// depth at which something is called `assignment`, the others of its kind are left out, unopened.
absl::StatusOr<Download> OpenDownload(const std::vector<std::string>& arguments,
                                      const std::string& assignment, Scratch& scratch);

}  // namespace digitlab
