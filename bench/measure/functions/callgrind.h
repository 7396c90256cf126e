// Counting what one call does, with Valgrind's Callgrind.
#pragma once

#include <string>
#include <vector>

#include "bench/run/sandbox/home.h"
#include "common/model/results.h"

namespace digitlab {

inline constexpr double kSlowestCountedSolve = 2;  // Valgrind takes some fifty times as long.

// Goes before a program's own command. With no function, it counts the whole program. Fails, saying
// what to install, if Valgrind is missing.
absl::StatusOr<std::vector<std::string>> CallgrindCommand(const std::string& function);

// From what that run left in the box. It has no allocations.
absl::StatusOr<Counts> ReadCallgrindCounts(const Home& home);

// For a note, from the failure of a count.
std::string WhyNotCounted(const absl::Status& failure);

}  // namespace digitlab
