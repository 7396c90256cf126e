// Running a tool that we trust, such as gnuplot. No shell ever sees the arguments.
#pragma once

#include <filesystem>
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
};

struct ProcessResult {
  int exit_status = 0;  // 128 + the signal, if one ended it.
  std::string output;
  std::string errors;
  double seconds = 0;  // By the clock, from start to exit.
};

// Fails only if the tool cannot start, or does not end in time.
absl::StatusOr<ProcessResult> RunProcess(const ProcessRequest& request);

std::optional<std::filesystem::path> FindOnPath(const std::string& name);

// The running executable.
std::filesystem::path OwnPath();

}  // namespace digitlab
