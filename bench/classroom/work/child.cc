#include "bench/classroom/work/child.h"

#include <unistd.h>

#include <chrono>
#include <cmath>

#include "absl/strings/ascii.h"
#include "common/os/interrupt.h"

namespace digitlab::classroom {

absl::StatusOr<ProcessResult> RunDigitlab(std::vector<std::string> arguments,
                                          const std::filesystem::path& folder, int timeout_seconds,
                                          const std::function<bool()>& give_way) {
  static const std::string digitlab = OwnPath().replace_filename("digitlab");
  arguments.insert(arguments.begin(), digitlab);
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(timeout_seconds);
  bool cancelled = false;
  const auto stop = [&] {
    cancelled = cancelled || Interrupted() || (give_way && give_way());
    return cancelled || std::chrono::steady_clock::now() > deadline;
  };
  absl::StatusOr<ProcessResult> result = RunProcess({.arguments = arguments,
                                                     .folder = folder,
                                                     .environment = environment,
                                                     .timeout_seconds = INFINITY,
                                                     .isolated = true,
                                                     .give_way = stop,
                                                     .ends_with_us = true});
  return absl::IsCancelled(result.status()) && !cancelled ? BadInput("that takes too long")
                                                          : result;
}

std::string ComplaintOf(const ProcessResult& result) {
  const std::string mark = "digitlab: ";
  const std::size_t at = result.errors.rfind(mark);
  if (at == std::string::npos) return "it ended with status " + std::to_string(result.exit_status);
  return std::string(absl::StripAsciiWhitespace(result.errors.substr(at + mark.size())));
}

}  // namespace digitlab::classroom
