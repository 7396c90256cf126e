// Runs a digitlab command for the server. In a process of its own, a command has the timers and the
// memory to itself, and can be stopped at any moment.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab::classroom {

// What it printed, even if it found a program wrong. Otherwise it fails as the command did, with
// its message. It is cancelled as soon as `give_way` is true, or on Ctrl-C.
absl::StatusOr<std::string> RunDigitlab(std::vector<std::string> arguments,
                                        const std::filesystem::path& folder, int timeout_seconds,
                                        const std::function<bool()>& give_way = nullptr);

}  // namespace digitlab::classroom
