#include "bench/run/sandbox/run_user.h"

#include <fcntl.h>
#include <unistd.h>

#include <functional>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "bench/run/sandbox/folder_walk.h"

namespace digitlab {
namespace {

// Above the numbers that accounts and containers are given.
constexpr uid_t kFirstRunUser = 0x7000'0000;
constexpr uid_t kRunUsers = 1U << 24U;

}  // namespace

bool RunByRoot() {
  if (geteuid() != 0) return false;
  const std::vector<std::string> map =
      absl::StrSplit(ReadFile("/proc/self/uid_map", 100'000).value_or(""), absl::ByAnyChar(" \n"),
                     absl::SkipEmpty());
  return map.size() != 3 || map[1] == "0" || map[2] != "1";
}

bool AnyoneMayEnter(const std::filesystem::path& folder) {
  for (auto path = canonical(folder); path.has_relative_path(); path = path.parent_path()) {
    struct stat facts = {};
    if (stat(path.c_str(), &facts) != 0 || (facts.st_mode & S_IXOTH) == 0) return false;
  }
  return true;
}

absl::StatusOr<uid_t> HandOver(const Home& home, const std::array<int, 3>& streams) {
  // A user for each home, so that one program cannot use up the processes of another.
  const std::string folder = home.Box().parent_path();
  uid_t user = kFirstRunUser + static_cast<uid_t>(std::hash<std::string>()(folder) % kRunUsers);
  if (chown(folder.c_str(), 0, user) != 0) user = kNobody;
  // The home itself stays ours, so no program can put a link in the place of its box. The launcher
  // has to enter the box, and is not its owner.
  bool given = chown(folder.c_str(), 0, user) == 0 && chmod(folder.c_str(), 0710) == 0 &&
               chmod(home.Box().c_str(), 0711) == 0;
  WalkFolder(folder, [&](int parent, const char* name, const struct stat& facts) {
    // A file with a second name may be one of the system's, which a program has linked to.
    const bool ours = facts.st_uid == 0 && (S_ISDIR(facts.st_mode) || facts.st_nlink == 1);
    if (given && ours) given = fchownat(parent, name, user, user, AT_SYMLINK_NOFOLLOW) == 0;
    return given;
  });
  // A program may open its streams again, as /dev/stdin.
  for (const int stream : streams) {
    struct stat facts = {};
    if (given && fstat(stream, &facts) == 0 && S_ISFIFO(facts.st_mode)) {
      given = fchown(stream, user, user) == 0;
    }
  }
  if (given) return user;
  return EnvironmentFailure(SystemError("give another user the folder", folder) +
                            "; programs never run as root, so run digitlab as an ordinary user");
}

}  // namespace digitlab
