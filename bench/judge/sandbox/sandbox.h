// Starts a stranger's program under bubblewrap, by way of the launcher.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/judge/sandbox/home.h"
#include "common/os/descriptor.h"
#include "common/os/process.h"

namespace digitlab {

struct RunLimits {
  double cpu_seconds = 1;
  double asleep_seconds = 2;  // In all, while the judge owes the program nothing.
  std::size_t memory_bytes = std::size_t{64} << 20U;
  std::size_t stack_bytes = std::size_t{8} << 20U;
  std::size_t file_bytes = std::size_t{8} << 20U;  // For each file that it writes.

  std::size_t DiskBytes() const { return 2 * file_bytes; }  // For all those in its box.
};

// Threads count too.
inline constexpr std::size_t kMaxProcesses = 64;
// Folders and links count too.
inline constexpr std::size_t kMaxFiles = 1000;

struct Launch {
  std::vector<std::string> command;      // It starts with a path: absolute, or from the box.
  std::vector<std::string> environment;  // NAME=VALUE. Nothing of our own is passed on.
  RunLimits limits;
};

class Sandbox {
 public:
  // Confined, if bubblewrap works here.
  static absl::StatusOr<Sandbox> Make();
  static absl::StatusOr<Sandbox> MakeUnconfined();
  // Limits alone: no filter, and no change of user. Never for a submitted program.
  static absl::StatusOr<Sandbox> MakeForOwnCode();

  bool Confined() const { return !bubblewrap_.empty(); }
  const std::string& WhyUnconfined() const { return why_unconfined_; }

  // How many generations lie between the process that Spawn() returns and the program.
  int Depth() const { return Confined() ? 2 : 1; }

  // `descriptors` become standard input, output and error, and the launcher's socket.
  absl::StatusOr<pid_t> Spawn(const Home& home, const Launch& launch,
                              const std::array<int, 4>& descriptors) const;

 private:
  explicit Sandbox(TempFolder folder) : folder_(std::move(folder)) {}

  std::filesystem::path Launcher() const { return folder_.Path() / "launcher"; }
  std::vector<std::string> Confinement(const Home& home) const;
  absl::StatusOr<ProcessRequest> Prepare(const Home& home, const Launch& launch,
                                         const std::array<int, 4>& descriptors) const;
  std::string TryBubblewrap(const Home& home) const;

  TempFolder folder_;
  std::filesystem::path bubblewrap_;
  std::string why_unconfined_;
  Descriptor filter_;
  bool leaves_root_ = false;
};

// What to do about AppArmor, if the kernel's `setting` says that it denies user namespaces.
std::string AppArmorRemedy(const std::filesystem::path& setting =
                               "/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

// A compiler or an interpreter, from $DIGITLAB_TOOLS/bin or the system's own folders: the sandbox
// shows no others.
std::optional<std::string> FindSystemTool(const std::string& name);

}  // namespace digitlab
