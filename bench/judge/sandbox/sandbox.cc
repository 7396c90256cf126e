#include "bench/judge/sandbox/sandbox.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "bench/judge/sandbox/launcher.h"
#include "bench/judge/sandbox/run_user.h"
#include "bench/judge/sandbox/system_calls.h"
#include "common/model/extend.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using Words = std::vector<std::string>;

// Where compilers are installed apart from the system's, as in a conda environment. Or empty.
std::filesystem::path ToolsPrefix() {
  const char* prefix = std::getenv("DIGITLAB_TOOLS");
  if (prefix == nullptr || *prefix == '\0') return {};
  std::error_code error;
  return std::filesystem::canonical(prefix, error);
}

Words ToolFolders() {
  Words folders = {"/usr/bin", "/bin", "/usr/local/bin"};
  if (!ToolsPrefix().empty()) folders.insert(folders.begin(), ToolsPrefix() / "bin");
  return folders;
}

// The installed software, read-only.
Words SystemMounts() {
  Words words = {"--dir", "/etc"};  // Made only as a parent, it would be closed to another user.
  for (const char* path :
       {"/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
    std::error_code error;
    const std::filesystem::path target = std::filesystem::read_symlink(path, error);
    Extend(words, error ? Words{"--ro-bind-try", path, path} : Words{"--symlink", target, path});
  }
  Extend(words,
         {"--ro-bind-try", "/etc/fpc.cfg", "/etc/fpc.cfg"});  // Debian's is a link to a link.
  if (const std::filesystem::path prefix = ToolsPrefix(); !prefix.empty()) {
    std::filesystem::path parent;
    for (const std::filesystem::path& name : prefix) Extend(words, {"--dir", parent /= name});
    Extend(words, {"--ro-bind", prefix, prefix});
  }
  return words;
}

// The kernel's limits are a second line behind the judge's own watch, so they are looser.
Words LauncherArguments(const RunLimits& limits, bool confined, uid_t user) {
  // The kernel counts all of a user's processes, so the run needs a user or a namespace of its own.
  const bool counted_apart = user == 0 ? confined : user != kNobody;
  return {std::to_string(std::lround(limits.cpu_seconds) + 2), std::to_string(limits.stack_bytes),
          std::to_string(limits.file_bytes), std::to_string(counted_apart ? 4 * kMaxProcesses : 0),
          std::to_string(user)};
}

Words Namespaces(bool leaves_root) {
  if (!leaves_root) return {"--unshare-all", "--cap-drop", "ALL"};
  // A user namespace would only give root another name. The launcher keeps what it takes to start
  // the program as another user, and to end it.
  Words words = {"--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts"};
  Extend(words, {"--unshare-cgroup-try", "--cap-drop", "ALL", "--cap-add", "CAP_KILL"});
  Extend(words, {"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  return words;
}

}  // namespace

absl::StatusOr<Sandbox> Sandbox::MakeForOwnCode() {
  if (access("/proc/self/task", R_OK) != 0) {
    return EnvironmentFailure("the judge watches programs through /proc, which is not mounted");
  }
  ASSIGN_OR_RETURN(TempFolder folder, TempFolder::Make());
  Sandbox sandbox(std::move(folder));
  RETURN_IF_ERROR(WriteFile(sandbox.Launcher(), LauncherBytes()));
  if (chmod(sandbox.Launcher().c_str(), 0700) != 0 ||
      access(sandbox.Launcher().c_str(), X_OK) != 0) {
    return EnvironmentFailure(SystemError("run programs in", sandbox.folder_.Path().string()) +
                              "; set TMPDIR to a folder that allows it");
  }
  // Above the launcher's descriptors, which are put in place one by one.
  const Descriptor filter(memfd_create("filter", MFD_CLOEXEC));
  sandbox.filter_ = Descriptor(fcntl(filter.Get(), F_DUPFD_CLOEXEC, kLauncherFilter + 1));
  if (!sandbox.filter_.IsOpen()) return EnvironmentFailure(SystemError("make", "a file in memory"));
  return sandbox;
}

absl::StatusOr<Sandbox> Sandbox::MakeUnconfined() {
  ASSIGN_OR_RETURN(Sandbox sandbox, MakeForOwnCode());
  RETURN_IF_ERROR(WriteSystemCallFilter(sandbox.filter_.Get()));
  sandbox.leaves_root_ = RunByRoot();
  return sandbox;
}

absl::StatusOr<Sandbox> Sandbox::Make() {
  ASSIGN_OR_RETURN(Sandbox sandbox, MakeUnconfined());
  ASSIGN_OR_RETURN(const Home home, Home::Make());
  sandbox.bubblewrap_ = FindOnPath("bwrap").value_or("");
  sandbox.why_unconfined_ = sandbox.TryBubblewrap(home);
  if (!sandbox.why_unconfined_.empty()) sandbox.bubblewrap_.clear();
  return sandbox;
}

// Returns why it does not work, or nothing.
std::string Sandbox::TryBubblewrap(const Home& home) const {
  if (!Confined()) return "bubblewrap (bwrap) is not installed";
  const auto result = [&]() -> absl::StatusOr<ProcessResult> {
    ASSIGN_OR_RETURN(const Channel socket, MakeSocketPair());
    const Launch nothing = {{FindSystemTool("true").value_or("true")}};
    ASSIGN_OR_RETURN(ProcessRequest request,
                     Prepare(home, nothing, {-1, -1, -1, socket.writer.Get()}));
    std::erase_if(request.descriptors, [](const auto& pair) { return pair.second < 0; });
    request.timeout_seconds = 30;
    return RunProcess(request);
  }();
  if (result.ok() && result->exit_status == 0) return "";
  const std::string cause = result.ok() ? result->errors : Message(result.status());
  return "bubblewrap does not work here (" +
         Printable(std::string(absl::StripAsciiWhitespace(cause))) + ")" + AppArmorRemedy();
}

Words Sandbox::Confinement(const Home& home) const {
  Words words = {absolute(bubblewrap_)};
  Extend(words, Namespaces(leaves_root_));
  Extend(words, {"--new-session", "--die-with-parent", "--as-pid-1"});
  Extend(words, SystemMounts());
  Extend(words, {"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"});
  Extend(words, {"--ro-bind", Launcher(), "/launcher"});
  Extend(words, {"--ro-bind", home.ProgramFolder(), "/program"});
  Extend(words, {"--bind", home.Box(), "/box"});
  if (!ToolsPrefix().string().starts_with("/tmp/")) Extend(words, {"--symlink", "box", "/tmp"});
  Extend(words, {"--remount-ro", "/", "--chdir", "/box", "--"});
  return words;
}

absl::StatusOr<ProcessRequest> Sandbox::Prepare(const Home& home, const Launch& launch,
                                                const std::array<int, 4>& descriptors) const {
  const auto [input, output, errors, socket] = descriptors;
  uid_t user = 0;
  if (leaves_root_) {
    ASSIGN_OR_RETURN(user, HandOver(home, {input, output, errors}));
  }
  Words command = Confined() ? Confinement(home) : Words{};
  command.push_back(Confined() ? "/launcher" : Launcher());
  Extend(command, LauncherArguments(launch.limits, Confined(), user));
  Extend(command, launch.command);
  // The leak check of an executable that was built with a sanitizer needs ptrace.
  Words environment = {"PATH=" + absl::StrJoin(ToolFolders(), ":"), "TMPDIR=.",
                       "LSAN_OPTIONS=detect_leaks=0"};
  Extend(environment, launch.environment);
  // Isolation keeps Ctrl-C from the launcher, which has to outlive the program.
  return ProcessRequest{.arguments = command,
                        .folder = home.Box(),
                        .environment = environment,
                        .descriptors = {{STDIN_FILENO, input},
                                        {STDOUT_FILENO, output},
                                        {STDERR_FILENO, errors},
                                        {kLauncherSocket, socket},
                                        {kLauncherFilter, filter_.Get()}},
                        .isolated = true};
}

absl::StatusOr<pid_t> Sandbox::Spawn(const Home& home, const Launch& launch,
                                     const std::array<int, 4>& descriptors) const {
  ASSIGN_OR_RETURN(const ProcessRequest request, Prepare(home, launch, descriptors));
  return StartProcess(request);
}

std::string AppArmorRemedy(const std::filesystem::path& setting) {
  if (!ReadFile(setting, 100).value_or("").starts_with('1')) return "";
  return ". AppArmor denies it user namespaces; an administrator can allow them with `apt-get "
         "install apparmor-profiles && ln -s /usr/share/apparmor/extra-profiles/"
         "bwrap-userns-restrict /etc/apparmor.d/ && systemctl reload apparmor`";
}

std::optional<std::string> FindSystemTool(const std::string& name) {
  for (const std::filesystem::path folder : ToolFolders()) {
    if (access((folder / name).c_str(), X_OK) == 0) return folder / name;
  }
  return std::nullopt;
}

}  // namespace digitlab
