#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstddef>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/os/process.h"

namespace digitlab {

class OpenFile {
 public:
  static absl::StatusOr<OpenFile> Scratch() {
    ASSIGN_OR_RETURN(digitlab::Descriptor file, MakeScratchFile());
    return OpenFile(std::move(file));
  }
  static absl::StatusOr<OpenFile> DevNull() {
    OpenFile file(open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (file.Descriptor() < 0) return EnvironmentFailure(SystemError("write", "/dev/null"));
    return file;
  }

  explicit OpenFile(int descriptor) : file_(descriptor) {}

  int Descriptor() const { return file_.Get(); }
  absl::StatusOr<std::string> Text() const { return ReadScratchFile(file_); }

 private:
  explicit OpenFile(digitlab::Descriptor file) : file_(std::move(file)) {}

  digitlab::Descriptor file_;
};

using CommandLine = std::vector<std::string>;

namespace compat {

inline absl::StatusOr<ProcessResult> RunToSuccess(ProcessRequest request, const OpenFile& input) {
  lseek(input.Descriptor(), 0, SEEK_SET);
  request.descriptors.insert({{STDIN_FILENO, input.Descriptor()}, {STDERR_FILENO, STDERR_FILENO}});
  request.timeout_seconds = std::numeric_limits<double>::infinity();
  ASSIGN_OR_RETURN(ProcessResult result, RunProcess(request));
  if (result.exit_status != 0) return EnvironmentFailure(request.arguments.front() + " failed");
  return result;
}

}  // namespace compat

inline absl::StatusOr<double> ProcessSeconds(const CommandLine& command, const OpenFile& input,
                                             const OpenFile& output) {
  const ProcessRequest request{.arguments = command,
                               .descriptors = {{STDOUT_FILENO, output.Descriptor()}}};
  ASSIGN_OR_RETURN(const ProcessResult result, compat::RunToSuccess(request, input));
  return result.seconds;
}

inline absl::StatusOr<std::size_t> ProcessPeakBytes(const CommandLine& command,
                                                    const OpenFile& input) {
  const ProcessRequest request{.arguments = command, .weighed = true};
  ASSIGN_OR_RETURN(const ProcessResult result, compat::RunToSuccess(request, input));
  return result.peak_bytes;
}

}  // namespace digitlab
