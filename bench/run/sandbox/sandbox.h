// Starts a stranger's program, confined, by way of the launcher.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstddef>
#include <filesystem>
#include <limits>
#include <string>
#include <vector>

#include "bench/run/sandbox/home.h"
#include "bench/run/sandbox/launcher.h"
#include "bench/run/sandbox/tools.h"
#include "common/os/descriptor.h"
#include "common/os/process.h"

namespace digitlab {

// Threads count too.
inline constexpr std::size_t kMaxProcesses = 64;
// Folders and links count too.
inline constexpr std::size_t kMaxFiles = 1000;

// If this is 1, programs may run where nothing can confine them. --unconfined sets it, so that it
// reaches the classroom's server, and the commands that the server starts.
inline constexpr const char* kUnconfinedVariable = "DIGITLAB_UNCONFINED";

struct RunLimits {
  double cpu_seconds = 1;
  double asleep_seconds = 2;  // In all, while the judge owes the program nothing.
  std::size_t memory_bytes = std::size_t{64} << 20U;
  std::size_t stack_bytes = std::size_t{8} << 20U;
  std::size_t file_bytes = std::size_t{8} << 20U;  // For each file that it writes.
  std::size_t processes = 4 * kMaxProcesses;       // For a flood that outruns the judge's watch.

  std::size_t DiskBytes() const { return 2 * file_bytes; }  // For all those in its box.
};

struct Launch {
  std::vector<std::string> command;      // It starts with a path: absolute, or from the box.
  std::vector<std::string> environment;  // NAME=VALUE. Nothing of our own is passed on.
  RunLimits limits;
};

class Sandbox {
 public:
  // With bubblewrap, or else with Landlock, or else unconfined if that has been allowed.
  static absl::StatusOr<Sandbox> Make();
  // These two fail as Unimplemented, with the cause, where that way does not work.
  static absl::StatusOr<Sandbox> MakeWithBubblewrap();
  static absl::StatusOr<Sandbox> MakeWithLandlock(
      int newest_version = std::numeric_limits<int>::max());
  static absl::StatusOr<Sandbox> MakeUnconfined();
  // Limits alone: no filter, and no change of user. Never for a submitted program.
  static absl::StatusOr<Sandbox> MakeForOwnCode();

  Confinement Kind() const { return confinement_; }
  bool Confined() const { return confinement_ != Confinement::kNone; }
  const std::string& WhyUnconfined() const { return why_unconfined_; }

  // How many generations lie between the process that Spawn() returns and the program.
  int Depth() const { return confinement_ == Confinement::kBubblewrap ? 2 : 1; }

  // A place that no program can reach, and that goes with the sandbox.
  std::filesystem::path Unseen(const std::string& name) const { return folder_.Path() / name; }

  // Where a program that runs here can reach it.
  absl::StatusOr<Home> MakeHome() const;

  // `descriptors` become standard input, output and error, and the launcher's socket.
  absl::StatusOr<pid_t> Spawn(const Home& home, const Launch& launch,
                              const std::array<int, 4>& descriptors) const;

 private:
  struct Start {
    ProcessRequest request;
    Descriptor rules = Descriptor();
    Descriptor output = Descriptor();
  };

  explicit Sandbox(TempFolder folder) : folder_(std::move(folder)) {}
  static absl::StatusOr<Sandbox> MakeFor(Confinement confinement, int landlock_version = 0);

  std::filesystem::path Launcher() const { return folder_.Path() / "launcher"; }
  std::filesystem::path EmptyFolder() const { return folder_.Path() / "empty"; }
  absl::StatusOr<Start> Prepare(const Home& home, const Launch& launch,
                                const std::array<int, 4>& descriptors) const;
  absl::StatusOr<std::string> Try(const Home& home, std::vector<std::string> command,
                                  std::size_t processes) const;

  TempFolder folder_;
  Confinement confinement_ = Confinement::kNone;
  std::filesystem::path bubblewrap_;
  int landlock_version_ = 0;
  std::string why_unconfined_;
  Descriptor filter_;
  bool leaves_root_ = false;
  // The kernel's limit on processes counts all of a user's. It counts a run's by themselves if the
  // run has a user of its own or, from Linux 5.14 on, a user namespace.
  bool counted_apart_ = false;
};

}  // namespace digitlab
