#include "bench/run/sandbox/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

#include "bench/run/sandbox/tools.h"

namespace digitlab {
namespace {

// Debian 12's headers know only the first two versions.
struct RulesetAttributes {
  std::uint64_t files = 0;
  std::uint64_t network = 0;  // The filter allows no socket.
  std::uint64_t scopes = 0;
};
constexpr std::uint64_t kFirstVersionRights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
constexpr std::uint64_t kRightToRefer = 1U << 13U;     // From version 2.
constexpr std::uint64_t kRightToTruncate = 1U << 14U;  // From version 3.
constexpr std::uint64_t kSignalScope = 1U << 1U;

constexpr std::uint64_t kReadFile = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kWriteFile = LANDLOCK_ACCESS_FS_WRITE_FILE | kRightToTruncate;
constexpr std::uint64_t kReadTree = kReadFile | LANDLOCK_ACCESS_FS_READ_DIR;

// All that it handles is denied, but for what is allowed. So a rule that fails opens nothing.
struct Ruleset {
  Descriptor descriptor;
  std::uint64_t handled = 0;

  void Allow(int file, std::uint64_t rights) const {
    struct stat facts = {};
    if (fstat(file, &facts) != 0) return;
    if (!S_ISDIR(facts.st_mode)) rights &= kReadFile | kWriteFile;
    const landlock_path_beneath_attr rule = {rights & handled, file};
    syscall(SYS_landlock_add_rule, descriptor.Get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  }

  // A link gives nothing: the rules for its target decide.
  void Allow(const std::filesystem::path& path, std::uint64_t rights) const {
    Allow(Descriptor(open(path.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC)).Get(), rights);
  }

  // A rule can have no exception, so a folder that holds one is allowed entry by entry.
  void AllowReading(const std::filesystem::path& path,
                    const std::vector<std::filesystem::path>& hidden) const {
    if (std::ranges::count(hidden, path) > 0) return;
    if (std::ranges::none_of(hidden, [&](const auto& each) { return IsWithin(each, path); }))
      return Allow(path, kReadTree);
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(path, error))
      AllowReading(entry.path(), hidden);
  }
};

}  // namespace

int LandlockVersion() {
  return std::max(0, static_cast<int>(syscall(SYS_landlock_create_ruleset, nullptr, 0,
                                              LANDLOCK_CREATE_RULESET_VERSION)));
}

absl::StatusOr<Descriptor> LandlockRules(int version, const Home& home, int input, int output) {
  const RulesetAttributes handled = {.files = kFirstVersionRights |
                                              (version >= 2 ? kRightToRefer : 0) |
                                              (version >= 3 ? kRightToTruncate : 0),
                                     .scopes = version >= kLandlockWithSignals ? kSignalScope : 0};
  Ruleset rules = {Descriptor(static_cast<int>(
                       syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0))),
                   handled.files};
  if (!rules.descriptor.IsOpen()) return EnvironmentFailure(SystemError("use", "Landlock"));

  const std::vector<std::filesystem::path> hidden = HiddenPaths();
  std::vector<std::filesystem::path> software = SystemPaths();
  software.push_back(ToolsPrefix());
  for (const std::filesystem::path& path : software) {
    std::error_code error;
    const std::filesystem::path real = canonical(path, error);
    if (!error && (real == "/usr" || !IsWithin(real, "/usr"))) rules.AllowReading(real, hidden);
  }
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"})
    rules.Allow(device, kReadFile | kWriteFile);
  rules.Allow(home.ProgramFolder(), kReadTree);
  rules.Allow(home.Box(), handled.files);
  rules.Allow(input, kReadFile);
  rules.Allow(output, kWriteFile);
  return std::move(rules.descriptor);
}

}  // namespace digitlab
