#include "bench/measure/programs/timed_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <fstream>

#include "absl/strings/str_cat.h"
#include "common/os/files.h"

namespace digitlab {
namespace {

absl::StatusOr<pid_t> StartOnFiles(CommandLine command, const OpenFile& input,
                                   const OpenFile& output) {
  lseek(input.Descriptor(), 0, SEEK_SET);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.Descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.Descriptor(), STDOUT_FILENO);
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return child;
  errno = error;
  return EnvironmentFailure(SystemError("run", command[0]));
}

absl::Status AwaitSuccess(pid_t child, const CommandLine& command) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return absl::OkStatus();
  return EnvironmentFailure(command[0] + " failed");
}

// A child's ru_maxrss would count our own memory too. This figure starts afresh with the program,
// but is there only while it lives.
std::size_t ResidentPeakSoFar(pid_t child) {
  std::ifstream status(absl::StrCat("/proc/", child, "/status"));
  for (std::string word; status >> word;) {
    std::size_t kibibytes = 0;
    if (word == "VmHWM:" && status >> kibibytes) return kibibytes * 1024;
  }
  return 0;
}

}  // namespace

absl::StatusOr<OpenFile> OpenFile::Scratch() {
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  const std::filesystem::path path = folder.Path() / "scratch";
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) return EnvironmentFailure(SystemError("write", path.string()));
  return OpenFile(descriptor);
}

absl::StatusOr<OpenFile> OpenFile::DevNull() {
  const int descriptor = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (descriptor < 0) return EnvironmentFailure(SystemError("write", "/dev/null"));
  return OpenFile(descriptor);
}

OpenFile::~OpenFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

absl::StatusOr<std::string> OpenFile::Text() const {
  std::string text(std::max<off_t>(lseek(descriptor_, 0, SEEK_END), 0), '\0');
  if (pread(descriptor_, text.data(), text.size(), 0) == std::ssize(text)) return text;
  return EnvironmentFailure(SystemError("read", "a temporary file"));
}

absl::StatusOr<double> ProcessSeconds(const CommandLine& command, const OpenFile& input,
                                      const OpenFile& output) {
  const auto start = std::chrono::steady_clock::now();
  ASSIGN_OR_RETURN(const pid_t child, StartOnFiles(command, input, output));
  RETURN_IF_ERROR(AwaitSuccess(child, command));
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

absl::StatusOr<std::size_t> ProcessPeakBytes(const CommandLine& command, const OpenFile& input) {
  std::array<int, 2> ends = {-1, -1};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return EnvironmentFailure(SystemError("make", "a pipe"));
  const OpenFile reading(ends[0]);
  const absl::StatusOr<pid_t> child = StartOnFiles(command, input, OpenFile(ends[1]));
  RETURN_IF_ERROR(child.status());

  // The child cannot end while the pipe is full, so it is still there to be asked.
  std::size_t peak = 0;
  std::array<char, 32768> block{};
  while (read(reading.Descriptor(), block.data(), block.size()) > 0) {
    peak = std::max(peak, ResidentPeakSoFar(*child));
  }
  RETURN_IF_ERROR(AwaitSuccess(*child, command));
  return peak;
}

}  // namespace digitlab
