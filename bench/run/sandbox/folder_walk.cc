#include "bench/run/sandbox/folder_walk.h"

#include <dirent.h>
#include <fcntl.h>

#include <memory>
#include <string>
#include <string_view>

#include "common/os/descriptor.h"

namespace digitlab {
namespace {

constexpr int kDeepestFolder = 32;  // Each level holds descriptors of ours.

bool WalkFrom(int parent, const char* name, int depth, const EntryVisitor& visit) {
  if (depth > kDeepestFolder) return false;
  const Descriptor folder(openat(parent, name, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat facts = {};
  if (fstat(folder.Get(), &facts) != 0) return true;
  const std::string pinned = "/proc/self/fd/" + std::to_string(folder.Get());
  if ((facts.st_mode & S_IRWXU) != S_IRWXU) chmod(pinned.c_str(), S_IRWXU);
  const std::unique_ptr<DIR, int (*)(DIR*)> entries(opendir(pinned.c_str()), closedir);
  while (const dirent* entry = entries ? readdir(entries.get()) : nullptr) {
    const std::string_view found = entry->d_name;
    if (found == "." || found == "..") continue;
    if (fstatat(folder.Get(), entry->d_name, &facts, AT_SYMLINK_NOFOLLOW) != 0) continue;
    if (!visit(folder.Get(), entry->d_name, facts)) return false;
    if (S_ISDIR(facts.st_mode) && !WalkFrom(folder.Get(), entry->d_name, depth + 1, visit)) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool WalkFolder(const std::filesystem::path& folder, const EntryVisitor& visit) {
  return WalkFrom(AT_FDCWD, folder.c_str(), 0, visit);
}

}  // namespace digitlab
