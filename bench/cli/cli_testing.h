// Runs the built command as a process, the way a user does.
#pragma once

#include <string>
#include <vector>

#include "common/os/files.h"
#include "common/os/process.h"
#include "common/testing/testing.h"

namespace digitlab {

inline const std::string kCommittedResults = DIGITLAB_SOURCE_DIR "/docs/figures/results.json";

// A scratch folder to run digitlab in.
class Workspace {
 public:
  std::filesystem::path Path(const std::string& name = "") const { return folder_.Path() / name; }
  void Write(const std::string& name, const std::string& text) const {
    RequireOk(WriteFile(Path(name), text));
  }
  std::string Read(const std::string& name) const {
    return Unwrap(ReadFile(Path(name), 1U << 30U));
  }

  ProcessResult Run(std::vector<std::string> arguments, const std::string& input = "",
                    const std::vector<std::string>& environment = {}) const {
    arguments.insert(arguments.begin(), DIGITLAB_COMMAND);
    return Launch(arguments, input, environment);
  }

  // For pipes, redirections and limits. In the script, "$0" is digitlab.
  ProcessResult Shell(const std::string& script) const {
    return Launch({"bash", "-c", script, DIGITLAB_COMMAND}, "", {});
  }

 private:
  ProcessResult Launch(const std::vector<std::string>& arguments, const std::string& input,
                       std::vector<std::string> environment) const {
    const TempFolder elsewhere = Unwrap(TempFolder::Make());
    RequireOk(WriteFile(elsewhere.Path() / "input", input));
    // The secret behind aliases is kept there.
    environment.insert(environment.begin(), "XDG_STATE_HOME=" + state_.Path().string());
    return Unwrap(RunProcess({.arguments = arguments,
                              .folder = folder_.Path(),
                              .input_file = elsewhere.Path() / "input",
                              .environment = environment,
                              .timeout_seconds = 600}));
  }

  TempFolder folder_ = Unwrap(TempFolder::Make());
  TempFolder state_ = Unwrap(TempFolder::Make());
};

// Nothing on standard output, and `part` in the message.
inline void CheckRefused(const ProcessResult& result, const std::string& part,
                         int exit_status = 2) {
  CAPTURE(result.errors);
  CHECK(result.exit_status == exit_status);
  CHECK(result.output.empty());
  CHECK(Contains(result.errors, part));
}

}  // namespace digitlab
