#include "bench/judge/sandbox/sandbox.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cmath>

#include "absl/strings/ascii.h"
#include "bench/judge/sandbox/launcher.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using Words = std::vector<std::string>;

void Append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

// The installed software, read-only.
Words SystemMounts() {
  Words words;
  for (const char* path :
       {"/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
    std::error_code error;
    const std::filesystem::path target = std::filesystem::read_symlink(path, error);
    Append(words, error ? Words{"--ro-bind-try", path, path} : Words{"--symlink", target, path});
  }
  Append(words,
         {"--ro-bind-try", "/etc/fpc.cfg", "/etc/fpc.cfg"});  // Debian's is a link to a link.
  return words;
}

// The kernel's limits are a second line behind the judge's own watch, so they are looser.
Words LauncherArguments(const RunLimits& limits, bool confined) {
  // Outside a user namespace the kernel would count all of the user's processes.
  const std::size_t processes = confined ? 4 * kMaxProcesses : 0;
  return {std::to_string(std::lround(limits.cpu_seconds) + 2), std::to_string(limits.stack_bytes),
          std::to_string(limits.file_bytes), std::to_string(processes)};
}

}  // namespace

absl::StatusOr<Sandbox> Sandbox::MakeUnconfined() {
  ASSIGN_OR_RETURN(TempFolder folder, TempFolder::Make());
  Sandbox sandbox(std::move(folder));
  RETURN_IF_ERROR(WriteFile(sandbox.Launcher(), LauncherBytes()));
  if (chmod(sandbox.Launcher().c_str(), 0700) != 0 ||
      access(sandbox.Launcher().c_str(), X_OK) != 0) {
    return EnvironmentFailure(SystemError("run programs in", sandbox.folder_.Path().string()) +
                              "; set TMPDIR to a folder that allows it");
  }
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
  Words command = Confinement(home);
  command.push_back(FindSystemTool("true").value_or("true"));
  const auto result = RunProcess({.arguments = command, .timeout_seconds = 30});
  if (result.ok() && result->exit_status == 0) return "";
  const std::string cause = result.ok() ? result->errors : Message(result.status());
  return "bubblewrap does not work here (" +
         Printable(std::string(absl::StripAsciiWhitespace(cause))) + ")";
}

Words Sandbox::Confinement(const Home& home) const {
  Words words = {absolute(bubblewrap_), "--unshare-all", "--cap-drop", "ALL"};
  Append(words, {"--new-session", "--die-with-parent", "--as-pid-1"});
  Append(words, SystemMounts());
  Append(words, {"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"});
  Append(words, {"--ro-bind", Launcher(), "/launcher"});
  Append(words, {"--ro-bind", home.ProgramFolder(), "/program"});
  Append(words, {"--bind", home.Box(), "/box", "--symlink", "box", "/tmp"});
  Append(words, {"--remount-ro", "/", "--chdir", "/box", "--"});
  return words;
}

absl::StatusOr<pid_t> Sandbox::Spawn(const Home& home, const Launch& launch,
                                     const std::array<int, 4>& descriptors) const {
  Words command = Confined() ? Confinement(home) : Words{};
  command.push_back(Confined() ? "/launcher" : Launcher());
  Append(command, LauncherArguments(launch.limits, Confined()));
  Append(command, launch.command);
  Words environment = {"PATH=/usr/bin:/bin:/usr/local/bin", "TMPDIR=."};
  Append(environment, launch.environment);
  const auto [input, output, errors, socket] = descriptors;
  // Isolation keeps Ctrl-C from the launcher, which has to outlive the program.
  return StartProcess({.arguments = command,
                       .folder = home.Box(),
                       .environment = environment,
                       .descriptors = {{STDIN_FILENO, input},
                                       {STDOUT_FILENO, output},
                                       {STDERR_FILENO, errors},
                                       {kLauncherSocket, socket}},
                       .isolated = true});
}

std::optional<std::string> FindSystemTool(const std::string& name) {
  for (const char* folder : {"/usr/bin/", "/bin/", "/usr/local/bin/"}) {
    if (access((folder + name).c_str(), X_OK) == 0) return folder + name;
  }
  return std::nullopt;
}

}  // namespace digitlab
