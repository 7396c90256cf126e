#include "bench/classroom/work/child.h"

#include <unistd.h>

#include <chrono>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "common/os/interrupt.h"
#include "common/os/process.h"

namespace digitlab::classroom {

absl::StatusOr<std::string> RunDigitlab(std::vector<std::string> arguments,
                                        const std::filesystem::path& folder, int timeout_seconds) {
  static const std::string digitlab = OwnPath().replace_filename("digitlab");
  arguments.insert(arguments.begin(), digitlab);
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(timeout_seconds);
  bool cancelled = false;
  const auto stop = [&] {
    cancelled = Interrupted();
    return cancelled || std::chrono::steady_clock::now() > deadline;
  };
  absl::StatusOr<ProcessResult> result = RunProcess({.arguments = arguments,
                                                     .folder = folder,
                                                     .environment = environment,
                                                     .timeout_seconds = INFINITY,
                                                     .isolated = true,
                                                     .give_way = stop,
                                                     .ends_with_us = true});
  if (absl::IsCancelled(result.status()) && !cancelled) return BadInput("that takes too long");
  RETURN_IF_ERROR(result.status());
  if (result->exit_status <= 1) return std::move(result->output);
  // A page has no use for the notes before the error, or for the program's name.
  const std::vector<std::string> pieces = absl::StrSplit("\n" + result->errors, "\ndigitlab: ");
  std::string said(absl::StripAsciiWhitespace(pieces.back()));
  if (said.empty()) said = "it ended with status " + std::to_string(result->exit_status);
  return result->exit_status == 2 ? BadInput(said) : EnvironmentFailure(said);
}

}  // namespace digitlab::classroom
