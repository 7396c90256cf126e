// Runs a digitlab command for the server. In a process of its own, a command has the timers and the
// memory to itself, and can be stopped at any moment.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "common/os/process.h"

namespace digitlab::classroom {

// Cancelled as soon as `give_way` is true, or on Ctrl-C.
absl::StatusOr<ProcessResult> RunDigitlab(std::vector<std::string> arguments,
                                          const std::filesystem::path& folder, int timeout_seconds,
                                          const std::function<bool()>& give_way = nullptr);

// What a command that failed gave as its reason.
std::string ComplaintOf(const ProcessResult& result);

}  // namespace digitlab::classroom
