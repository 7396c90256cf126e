#include "bench/classroom/work/child.h"

#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "absl/strings/ascii.h"
#include "common/os/descriptor.h"
#include "common/os/interrupt.h"

namespace digitlab::classroom {
namespace {

// Whether it ended before `stop` was true. Either way it is left for AwaitExitStatus().
bool EndsBefore(pid_t child, int seconds, const std::function<bool()>& stop) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
  while (std::chrono::steady_clock::now() < deadline && !stop()) {
    siginfo_t ended{};
    waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid != 0) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

}  // namespace

absl::StatusOr<ProcessResult> RunDigitlab(std::vector<std::string> arguments,
                                          const std::filesystem::path& folder, int timeout_seconds,
                                          const std::function<bool()>& give_way) {
  static const std::string digitlab = OwnPath().replace_filename("digitlab");
  arguments.insert(arguments.begin(), digitlab);
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  ASSIGN_OR_RETURN(const Descriptor output, MakeScratchFile());
  ASSIGN_OR_RETURN(const Descriptor errors, MakeScratchFile());
  // Isolated, it leads a process group, which a signal reaches whole.
  ASSIGN_OR_RETURN(
      const pid_t child,
      StartProcess({.arguments = arguments,
                    .folder = folder,
                    .environment = environment,
                    .descriptors = {{STDOUT_FILENO, output.Get()}, {STDERR_FILENO, errors.Get()}},
                    .isolated = true}));
  bool cancelled = false;
  const bool ended = EndsBefore(child, timeout_seconds, [&] {
    return cancelled = Interrupted() || (give_way && give_way());
  });
  if (!ended) {
    kill(-child, SIGTERM);  // It clears up after itself.
    if (!EndsBefore(child, 3, [] { return false; })) kill(-child, SIGKILL);
  }
  ProcessResult result{.exit_status = AwaitExitStatus(child)};
  if (cancelled) return absl::CancelledError("it was stopped");
  if (!ended) return BadInput("that takes too long");
  ASSIGN_OR_RETURN(result.output, ReadScratchFile(output));
  ASSIGN_OR_RETURN(result.errors, ReadScratchFile(errors));
  return result;
}

std::string ComplaintOf(const ProcessResult& result) {
  const std::string mark = "digitlab: ";
  const std::size_t at = result.errors.rfind(mark);
  if (at == std::string::npos) return "it ended with status " + std::to_string(result.exit_status);
  return std::string(absl::StripAsciiWhitespace(result.errors.substr(at + mark.size())));
}

}  // namespace digitlab::classroom
