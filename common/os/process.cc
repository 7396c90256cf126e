#include "common/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"

namespace digitlab {
namespace {

using ProcessClock = std::chrono::steady_clock;

double SecondsSince(ProcessClock::time_point start) {
  return std::chrono::duration<double>(ProcessClock::now() - start).count();
}

std::vector<char*> PointersTo(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> EnvironmentWith(const std::vector<std::string>& settings) {
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  for (const std::string& setting : settings) {
    const std::string name = setting.substr(0, setting.find('=') + 1);
    std::erase_if(environment, [&](const std::string& old) { return old.starts_with(name); });
    environment.push_back(setting);
  }
  return environment;
}

void AddStreams(const ProcessRequest& request, posix_spawn_file_actions_t& actions) {
  for (const auto& [its, ours] : request.descriptors) {
    posix_spawn_file_actions_adddup2(&actions, ours, its);
  }
  if (!request.descriptors.contains(STDIN_FILENO)) {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, request.input_file.c_str(), O_RDONLY,
                                     0);
  }
  if (!request.descriptors.contains(STDOUT_FILENO) && !request.output_file.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, request.output_file.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
  }
}

// A child's ru_maxrss would count our own memory too. This figure starts afresh with the program,
// but is there only while it lives.
std::size_t ResidentPeakSoFar(pid_t child) {
  constexpr std::string_view kLabel = "VmHWM:";
  const std::string status =
      ReadFile(absl::StrCat("/proc/", child, "/status"), 1U << 20U).value_or("");
  const std::size_t at = status.find(kLabel);
  return at == std::string::npos ? 0
                                 : 1024 * std::strtoull(&status[at + kLabel.size()], nullptr, 10);
}

bool MustStop(const ProcessRequest& request) {
  return request.isolated ? request.give_way && request.give_way() : Interrupted();
}

// Until both pipes and the child have ended. False if the time runs out first. Its own children
// hold the pipes too, so once it must stop this waits a little for them.
bool Drain(pid_t child, int output, int errors, const ProcessRequest& request,
           ProcessResult& result) {
  const auto start = ProcessClock::now();
  const Descriptor ending(static_cast<int>(syscall(SYS_pidfd_open, child, 0)));
  std::array<pollfd, 3> sources = {
      {{output, POLLIN, 0}, {errors, POLLIN, 0}, {ending.Get(), POLLIN, 0}}};
  std::array<char, 65536> block{};
  double allowed = request.timeout_seconds;
  bool told_to_stop = false;
  while (std::ranges::any_of(sources, [](const pollfd& source) { return source.fd >= 0; })) {
    if (MustStop(request) && !std::exchange(told_to_stop, true)) {
      kill(request.isolated ? -child : child, SIGTERM);
      allowed = SecondsSince(start) + 2;
    }
    if (SecondsSince(start) > allowed) return false;
    if (poll(sources.data(), sources.size(), 100) <= 0) continue;
    // It cannot end while the pipe is full, so it is still there to be asked.
    if (request.weighed) result.peak_bytes = std::max(result.peak_bytes, ResidentPeakSoFar(child));
    for (pollfd& source : sources) {
      if (source.revents == 0) continue;
      const ssize_t got =
          source.fd == ending.Get() ? 0 : read(source.fd, block.data(), block.size());
      const auto size = static_cast<std::size_t>(std::max<ssize_t>(got, 0));
      if (source.fd == errors) result.errors.append(block.data(), size);
      if (source.fd == output && !request.weighed) result.output.append(block.data(), size);
      if (got == 0 || (got < 0 && errno != EINTR)) source.fd = -1;
    }
  }
  return true;
}

// The kernel signals the owner of a pipe's reading end when the last writer closes, as it does when
// we die. The child keeps that end open.
void KillGroupWhenClosed(const Channel& lifeline, pid_t leader) {
  fcntl(lifeline.reader.Get(), F_SETOWN, -leader);
  fcntl(lifeline.reader.Get(), F_SETSIG, SIGKILL);
  fcntl(lifeline.reader.Get(), F_SETFL, O_ASYNC);
}

}  // namespace

absl::StatusOr<pid_t> StartProcess(const ProcessRequest& request) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  AddStreams(request, actions);
  if (!request.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, request.folder.c_str());
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (request.isolated) {
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  }
  std::vector<std::string> arguments = request.arguments;
  std::vector<std::string> environment =
      request.isolated ? request.environment : EnvironmentWith(request.environment);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments.front().c_str(), &actions, &attributes,
                                 PointersTo(arguments).data(), PointersTo(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return child;
  errno = error;
  return EnvironmentFailure(SystemError("run", arguments.front()));
}

int AwaitExitStatus(pid_t process) {
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

absl::StatusOr<ProcessResult> RunProcess(const ProcessRequest& request) {
  ASSIGN_OR_RETURN(Channel output, MakePipe());
  ASSIGN_OR_RETURN(Channel errors, MakePipe());
  ProcessRequest captured = request;
  if (request.output_file.empty()) captured.descriptors.emplace(STDOUT_FILENO, output.writer.Get());
  captured.descriptors.emplace(STDERR_FILENO, errors.writer.Get());
  Channel lifeline;
  if (request.ends_with_us) {
    ASSIGN_OR_RETURN(lifeline, MakePipe());
    captured.descriptors.emplace(STDIN_FILENO, lifeline.reader.Get());
  }
  const auto start = ProcessClock::now();
  ASSIGN_OR_RETURN(const pid_t child, StartProcess(captured));
  if (request.ends_with_us) KillGroupWhenClosed(lifeline, child);
  output.writer.Close();
  errors.writer.Close();

  ProcessResult result;
  const bool ended = Drain(child, output.reader.Get(), errors.reader.Get(), request, result);
  if (!ended) kill(request.isolated ? -child : child, SIGKILL);
  result.exit_status = AwaitExitStatus(child);
  result.seconds = SecondsSince(start);
  if (MustStop(request)) return absl::CancelledError("interrupted");
  if (ended) return result;
  return EnvironmentFailure(absl::StrFormat("%s did not end within %g seconds",
                                            request.arguments.front(), request.timeout_seconds));
}

std::optional<std::filesystem::path> FindOnPath(const std::string& name) {
  const char* path = std::getenv("PATH");
  const std::vector<std::string> folders =
      absl::StrSplit(path != nullptr ? path : "/usr/bin:/bin", ':', absl::SkipEmpty());
  for (const std::string& folder : folders) {
    std::filesystem::path candidate = std::filesystem::path(folder) / name;
    std::error_code error;
    if (is_regular_file(candidate, error) && access(candidate.c_str(), X_OK) == 0) return candidate;
  }
  return std::nullopt;
}

std::filesystem::path OwnPath() { return std::filesystem::read_symlink("/proc/self/exe"); }

}  // namespace digitlab
