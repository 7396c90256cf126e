// Counting what one call does, with Valgrind's Callgrind.
#pragma once

#include <string>
#include <vector>

#include "bench/run/sandbox/home.h"
#include "common/model/results.h"

namespace digitlab {

// Goes before a program's own command. Fails, saying what to install, if Valgrind is missing.
absl::StatusOr<std::vector<std::string>> CallgrindCommand(const std::string& function);

// From what that run left in the box. It has no allocations.
absl::StatusOr<Counts> ReadCallgrindCounts(const Home& home);

}  // namespace digitlab
