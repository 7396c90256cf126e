#include "bench/run/sandbox/disk_watch.h"

#include <map>
#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "bench/run/sandbox/folder_walk.h"
#include "common/os/files.h"

namespace digitlab {
namespace {

// A file counts at its length, holes included, so that a verdict is the same on every file system.
using LengthByInode = std::map<ino_t, std::size_t>;

// As /proc names it. Under bubblewrap the box is /box, and otherwise its path ends so.
bool WasDeletedFromBox(const std::string& name) {
  return name.ends_with(" (deleted)") && absl::StrContains(name, "/box");
}

void AddOpenFiles(const std::filesystem::path& thread, LengthByInode& lengths) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(thread / "fd", error), end; entry != end;
       entry.increment(error)) {
    struct stat facts = {};
    if (stat(entry->path().c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) continue;
    if (facts.st_nlink == 0 && WasDeletedFromBox(read_symlink(entry->path(), error))) {
      lengths[facts.st_ino] = static_cast<std::size_t>(facts.st_size);
    }
  }
}

// Nobody can ask the length of a file that is only mapped, so it counts as the longest allowed.
void AddMappedFiles(const std::string& maps, std::size_t longest, LengthByInode& lengths) {
  if (!absl::StrContains(maps, " (deleted)")) return;
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(maps, '\n'))) {
    if (!WasDeletedFromBox(line)) continue;
    const std::vector<std::string> fields = absl::StrSplit(line, ' ', absl::SkipEmpty());
    ino_t inode = 0;
    if (fields.size() > 4 && absl::SimpleAtoi(fields[4], &inode)) lengths.emplace(inode, longest);
  }
}

}  // namespace

DiskWatch::DiskWatch(std::filesystem::path box, const RunLimits& limits)
    : box_(std::move(box)), file_bytes_(limits.file_bytes), most_bytes_(limits.DiskBytes()) {
  WalkFolder(box_, [&](int /*parent*/, const char* /*name*/, const struct stat& facts) {
    if (S_ISREG(facts.st_mode)) most_bytes_ += static_cast<std::size_t>(facts.st_size);
    ++most_files_;
    return true;
  });
}

Stop DiskWatch::Check(const std::vector<std::filesystem::path>& threads) const {
  LengthByInode lengths;
  std::size_t files = 0;
  const auto count = [&](int /*parent*/, const char* /*name*/, const struct stat& facts) {
    if (S_ISREG(facts.st_mode)) lengths[facts.st_ino] = static_cast<std::size_t>(facts.st_size);
    return ++files <= most_files_;
  };
  if (!WalkFolder(box_, count)) return Stop::kFiles;
  std::filesystem::path mapped;  // The threads of a process share their maps.
  for (const std::filesystem::path& thread : threads) {
    AddOpenFiles(thread, lengths);
    if (thread.parent_path() == mapped) continue;
    const std::string maps = ReadFile(thread / "maps", std::size_t{64} << 20U).value_or("");
    if (!maps.empty()) mapped = thread.parent_path();
    AddMappedFiles(maps, file_bytes_, lengths);
  }
  std::size_t bytes = 0;
  for (const auto& [inode, length] : lengths) bytes += length;
  return bytes > most_bytes_ ? Stop::kDisk : Stop::kNone;
}

}  // namespace digitlab
