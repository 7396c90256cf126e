#include "bench/classroom/work/scratch.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>

#include "bench/run/sandbox/folder_walk.h"

namespace digitlab::classroom {
namespace {

namespace fs = std::filesystem;

constexpr const char* kServerMark = "of-a-server";
constexpr std::uintmax_t kRoomToWork = 32 << 20;

// Closed, unless the folder is this user's and nobody holds its lock.
Descriptor LockOwnFolder(const fs::path& path) {
  Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat facts = {};
  const bool ours = fstat(folder.Get(), &facts) == 0 && facts.st_uid == geteuid();
  return ours && flock(folder.Get(), LOCK_EX | LOCK_NB) == 0 ? std::move(folder) : Descriptor();
}

void ClearAbandoned(const fs::path& temporary) {
  std::error_code error;
  for (fs::directory_iterator at(temporary, error), end; at != end; at.increment(error)) {
    const fs::path& path = at->path();
    if (!path.filename().string().starts_with("digitlab-") || !exists(path / kServerMark, error) ||
        !LockOwnFolder(path).IsOpen()) {
      continue;
    }
    // The walk opens up the folders that a program has locked.
    WalkFolder(path, [](int, const char*, const struct stat&) { return true; });
    remove_all(path, error);
  }
}

}  // namespace

absl::StatusOr<ServerScratch> MakeServerScratch() {
  ASSIGN_OR_RETURN(TempFolder folder, TempFolder::Make());
  ClearAbandoned(folder.Path().parent_path());
  Descriptor lock = LockOwnFolder(folder.Path());
  if (lock.IsOpen()) RETURN_IF_ERROR(WriteFile(folder.Path() / kServerMark, ""));
  setenv("TMPDIR", folder.Path().c_str(), 1);
  return ServerScratch{std::move(folder), std::move(lock)};
}

absl::Status CheckScratchRoom() {
  std::error_code error;
  if (fs::space(fs::temp_directory_path(error), error).available >= kRoomToWork) {
    return absl::OkStatus();
  }
  return EnvironmentFailure("the disk of the temporary folder is full");
}

}  // namespace digitlab::classroom
