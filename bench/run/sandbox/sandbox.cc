#include "bench/run/sandbox/sandbox.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "bench/run/sandbox/bubblewrap.h"
#include "bench/run/sandbox/landlock.h"
#include "bench/run/sandbox/run_user.h"
#include "bench/run/sandbox/system_calls.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// The launcher's descriptors are put in place one by one, so ours must lie above them all.
Descriptor AboveTheLaunchers(int file) {
  return Descriptor(fcntl(file, F_DUPFD_CLOEXEC, kLauncherOutput + 1));
}

std::size_t ThreadsOnThisMachine() {
  struct sysinfo facts = {};
  sysinfo(&facts);
  return facts.procs;
}

}  // namespace

absl::StatusOr<Sandbox> Sandbox::MakeForOwnCode() {
  if (access("/proc/self/task", R_OK) != 0) {
    return EnvironmentFailure("the judge watches programs through /proc, which is not mounted");
  }
  ASSIGN_OR_RETURN(TempFolder folder, TempFolder::Make());
  Sandbox sandbox(std::move(folder));
  RETURN_IF_ERROR(WriteFile(sandbox.Launcher(), LauncherBytes()));
  RETURN_IF_ERROR(PrepareFolder(sandbox.EmptyFolder()));
  if (chmod(sandbox.Launcher().c_str(), 0700) != 0 ||
      access(sandbox.Launcher().c_str(), X_OK) != 0) {
    return EnvironmentFailure(SystemError("run programs in", sandbox.folder_.Path().string()) +
                              "; set TMPDIR to a folder that allows it");
  }
  sandbox.filter_ = AboveTheLaunchers(Descriptor(memfd_create("filter", MFD_CLOEXEC)).Get());
  if (!sandbox.filter_.IsOpen()) return EnvironmentFailure(SystemError("make", "a file in memory"));
  return sandbox;
}

absl::StatusOr<Sandbox> Sandbox::MakeFor(Confinement confinement, int landlock_version) {
  ASSIGN_OR_RETURN(Sandbox sandbox, MakeForOwnCode());
  sandbox.confinement_ = confinement;
  sandbox.landlock_version_ = landlock_version;
  sandbox.leaves_root_ = RunByRoot();
  sandbox.counted_apart_ = true;
  if (confinement == Confinement::kBubblewrap) {
    sandbox.bubblewrap_ = FindOnPath("bwrap").value_or("");
    if (sandbox.bubblewrap_.empty()) return absl::UnimplementedError("bwrap is not installed");
  }
  RETURN_IF_ERROR(WriteSystemCallFilter(sandbox.filter_.Get(), confinement));

  ASSIGN_OR_RETURN(const Home home, sandbox.MakeHome());
  // Three is room for the launcher and these two, and for nothing else of the user's.
  ASSIGN_OR_RETURN(const std::string crowded, sandbox.Try(home, {"timeout", "9", "true"}, 3));
  if (crowded.empty()) return sandbox;
  sandbox.counted_apart_ = false;
  ASSIGN_OR_RETURN(const std::string trouble, sandbox.Try(home, {"true"}, kMaxProcesses));
  if (!trouble.empty() && sandbox.Confined()) return absl::UnimplementedError(trouble);
  return sandbox;
}

absl::StatusOr<Sandbox> Sandbox::MakeUnconfined() { return MakeFor(Confinement::kNone); }

absl::StatusOr<Sandbox> Sandbox::MakeWithBubblewrap() { return MakeFor(Confinement::kBubblewrap); }

absl::StatusOr<Sandbox> Sandbox::MakeWithLandlock(int newest_version) {
  const int version = std::min(LandlockVersion(), newest_version);
  if (version == 0) return absl::UnimplementedError("the kernel lacks it, or has it turned off");
  return MakeFor(
      version >= kLandlockWithSignals ? Confinement::kLandlock : Confinement::kOldLandlock,
      version);
}

absl::StatusOr<Sandbox> Sandbox::Make() {
  absl::StatusOr<Sandbox> bubblewrap = MakeWithBubblewrap();
  if (!absl::IsUnimplemented(bubblewrap.status())) return bubblewrap;
  absl::StatusOr<Sandbox> landlock = MakeWithLandlock();
  if (!absl::IsUnimplemented(landlock.status())) return landlock;
  const std::string why = "neither bubblewrap (" + Message(bubblewrap.status()) +
                          ") nor Landlock (" + Message(landlock.status()) + ") works here" +
                          AppArmorRemedy();
  const char* allowed = std::getenv(kUnconfinedVariable);
  if (allowed == nullptr || std::string_view(allowed) != "1") {
    return EnvironmentFailure(
        "no program is run without a sandbox, and " + why +
        ".\nInstall bubblewrap and allow it user namespaces, or use Linux 5.13 or later with "
        "Landlock turned on. For programs that you trust with your files and the network, add "
        "--unconfined.");
  }
  ASSIGN_OR_RETURN(Sandbox sandbox, MakeUnconfined());
  sandbox.why_unconfined_ = why;
  return sandbox;
}

absl::StatusOr<Home> Sandbox::MakeHome() const {
  // With no mounts of its own, another user finds a home only by its whole path.
  const bool by_path = leaves_root_ && confinement_ != Confinement::kBubblewrap;
  return Home::Make(by_path && !AnyoneMayEnter(folder_.Path().parent_path()) ? "/tmp" : "");
}

// Returns what went wrong, or nothing.
absl::StatusOr<std::string> Sandbox::Try(const Home& home, std::vector<std::string> command,
                                         std::size_t processes) const {
  command.front() = FindSystemTool(command.front()).value_or("");
  ASSIGN_OR_RETURN(const Channel socket, MakeSocketPair());
  ASSIGN_OR_RETURN(Start start, Prepare(home, {std::move(command), {}, {.processes = processes}},
                                        {-1, -1, -1, socket.writer.Get()}));
  std::erase_if(start.request.descriptors, [](const auto& pair) { return pair.second < 0; });
  start.request.timeout_seconds = 30;
  const absl::StatusOr<ProcessResult> result = RunProcess(start.request);
  if (!result.ok()) return Message(result.status());
  std::string heard(2 * sizeof(LauncherReport), '\0');
  heard.resize(
      std::max<ssize_t>(recv(socket.reader.Get(), heard.data(), heard.size(), MSG_DONTWAIT), 0));
  if (ReportIn(heard).wait_status == 0) return "";
  const std::string said(absl::StripAsciiWhitespace(result->errors));
  return said.empty() ? "it starts no program" : Printable(said);
}

absl::StatusOr<Sandbox::Start> Sandbox::Prepare(const Home& home, const Launch& launch,
                                                const std::array<int, 4>& descriptors) const {
  const auto [input, output, errors, socket] = descriptors;
  uid_t user = 0;
  if (leaves_root_) {
    ASSIGN_OR_RETURN(user, HandOver(home, {input, output, errors}));
  }
  std::vector<std::string> command = {Launcher()};
  if (confinement_ == Confinement::kBubblewrap) {
    command = {absolute(bubblewrap_)};
    std::ranges::copy(BubblewrapArguments(home, Launcher(), EmptyFolder(), leaves_root_),
                      std::back_inserter(command));
  }
  // The kernel's limits are a second line behind the judge's own watch, so they are looser.
  const RunLimits& limits = launch.limits;
  const bool alone = counted_apart_ && user != kNobody;
  command.insert(command.end(),
                 {std::to_string(std::lround(limits.cpu_seconds) + 2),
                  std::to_string(limits.stack_bytes), std::to_string(limits.file_bytes),
                  std::to_string(limits.processes + (alone ? 0 : ThreadsOnThisMachine())),
                  std::to_string(user), std::to_string(static_cast<int>(confinement_))});
  std::ranges::copy(launch.command, std::back_inserter(command));
  // The leak check of an executable that was built with a sanitizer needs ptrace.
  std::vector<std::string> environment = {"PATH=" + absl::StrJoin(ToolFolders(), ":"), "TMPDIR=.",
                                          "LSAN_OPTIONS=detect_leaks=0"};
  std::ranges::copy(launch.environment, std::back_inserter(environment));
  // Isolation keeps Ctrl-C from the launcher, which has to outlive the program.
  Start start = {{.arguments = command,
                  .folder = home.Box(),
                  .environment = environment,
                  .descriptors = {{STDIN_FILENO, input},
                                  {STDOUT_FILENO, errors},
                                  {STDERR_FILENO, errors},
                                  {kLauncherSocket, socket},
                                  {kLauncherFilter, filter_.Get()}},
                  .isolated = true}};
  start.output = AboveTheLaunchers(output);
  start.request.descriptors[kLauncherOutput] = start.output.Get();
  if (landlock_version_ > 0) {
    ASSIGN_OR_RETURN(const Descriptor rules, LandlockRules(landlock_version_, home, input, output));
    start.rules = AboveTheLaunchers(rules.Get());
    start.request.descriptors[kLauncherRules] = start.rules.Get();
  }
  return start;
}

absl::StatusOr<pid_t> Sandbox::Spawn(const Home& home, const Launch& launch,
                                     const std::array<int, 4>& descriptors) const {
  ASSIGN_OR_RETURN(const Start start, Prepare(home, launch, descriptors));
  return StartProcess(start.request);
}

}  // namespace digitlab
