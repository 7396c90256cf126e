#include "common/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "common/os/files.h"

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

absl::StatusOr<pid_t> Spawn(const ProcessRequest& request, int output, int errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, request.input_file.c_str(), O_RDONLY, 0);
  if (request.output_file.empty()) {
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, request.output_file.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
  }
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  if (!request.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, request.folder.c_str());
  }
  std::vector<std::string> arguments = request.arguments;
  std::vector<std::string> environment = EnvironmentWith(request.environment);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments.front().c_str(), &actions, nullptr,
                                 PointersTo(arguments).data(), PointersTo(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return child;
  errno = error;
  return EnvironmentFailure(SystemError("run", arguments.front()));
}

// Reads both pipes to their ends. False if the time runs out first.
bool Drain(int output, int errors, double seconds, ProcessResult& result) {
  const auto start = ProcessClock::now();
  std::array<pollfd, 2> pipes = {{{output, POLLIN, 0}, {errors, POLLIN, 0}}};
  std::array<char, 65536> block{};
  while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
    if (SecondsSince(start) > seconds) return false;
    if (poll(pipes.data(), pipes.size(), 100) <= 0) continue;
    for (pollfd& end : pipes) {
      if (end.revents == 0) continue;
      const ssize_t got = read(end.fd, block.data(), block.size());
      std::string& text = end.fd == output ? result.output : result.errors;
      if (got > 0) text.append(block.data(), static_cast<std::size_t>(got));
      if (got == 0 || (got < 0 && errno != EINTR)) end.fd = -1;
    }
  }
  return true;
}

}  // namespace

absl::StatusOr<ProcessResult> RunProcess(const ProcessRequest& request) {
  std::array<int, 2> output = {-1, -1};
  std::array<int, 2> errors = {-1, -1};
  const absl::Cleanup closer = [&] {
    for (const int end : {output[0], output[1], errors[0], errors[1]}) {
      if (end >= 0) close(end);
    }
  };
  if (pipe2(output.data(), O_CLOEXEC) != 0 || pipe2(errors.data(), O_CLOEXEC) != 0) {
    return EnvironmentFailure(SystemError("run", request.arguments.front()));
  }
  const auto start = ProcessClock::now();
  ASSIGN_OR_RETURN(const pid_t child, Spawn(request, output[1], errors[1]));
  close(std::exchange(output[1], -1));
  close(std::exchange(errors[1], -1));

  ProcessResult result;
  const bool ended = Drain(output[0], errors[0], request.timeout_seconds, result);
  if (!ended) kill(child, SIGKILL);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (!ended) {
    return EnvironmentFailure(absl::StrFormat("%s did not end within %g seconds",
                                              request.arguments.front(), request.timeout_seconds));
  }
  result.seconds = SecondsSince(start);
  result.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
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
