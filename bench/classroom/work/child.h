// Runs a digitlab command for the server. In a process of its own, a command has the timers and the
// memory to itself, and can be stopped at any moment.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab::classroom {

// What it printed, even if it found a program wrong. Otherwise it fails as the command did, with
// its message. Ctrl-C cancels it.
absl::StatusOr<std::string> RunDigitlab(std::vector<std::string> arguments,
                                        const std::filesystem::path& folder, int timeout_seconds);

}  // namespace digitlab::classroom
