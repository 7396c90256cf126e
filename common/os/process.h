// The one way to start a process and wait for it. No shell ever sees the arguments. A stranger's
// program goes through bench/run/sandbox, which adds limits and confinement to this.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

struct ProcessRequest {
  std::vector<std::string> arguments;  // The first is looked up on PATH.
  std::filesystem::path folder;        // Empty for the current one.
  std::filesystem::path input_file = "/dev/null";
  std::filesystem::path output_file;     // Empty to capture the output.
  std::vector<std::string> environment;  // NAME=VALUE, on top of our own.
  double timeout_seconds = 120;
  // For each of its descriptors that is named, the open one of ours that it becomes. These take the
  // place of the files above, and of capturing.
  std::map<int, int> descriptors = {};
  bool isolated = false;  // Without our environment, our Ctrl-C, or the signals that we ignore.
  bool weighed = false;   // Find `peak_bytes`, and throw the output away.
  // What Ctrl-C is to the others, for an isolated one: it is ended, with its process group.
  std::function<bool()> give_way = nullptr;
  // An isolated one is killed, with its process group, even if we are killed. It must not read its
  // standard input.
  bool ends_with_us = false;
};

struct ProcessResult {
  int exit_status = 0;  // 128 + the signal, if one ended it.
  std::string output;
  std::string errors;
  double seconds = 0;  // By the clock, from start to exit.
  // The most resident memory that it has held by the time it prints the end of its output, which
  // must be longer than a pipe holds.
  std::size_t peak_bytes = 0;
};

// Fails only if the tool cannot start, or does not end in time.
absl::StatusOr<ProcessResult> RunProcess(const ProcessRequest& request);

// The two halves of RunProcess, for a caller that watches the process itself. Nothing is captured
// or timed: a stream that the request does not name is our own.
absl::StatusOr<pid_t> StartProcess(const ProcessRequest& request);
int AwaitExitStatus(pid_t process);

std::optional<std::filesystem::path> FindOnPath(const std::string& name);

// The running executable.
std::filesystem::path OwnPath();

}  // namespace digitlab
