// The whole `solve` process against the scanf/printf program that `export` prints.
#pragma once

#include <filesystem>

#include "common/model/results.h"
#include "common/problem.h"

namespace digitlab {

// Compiles the target's baseline with this build's optimisation flags, and checks that both print
// the right answer before it times either. `digitlab` is the program to run `solve` with.
absl::StatusOr<ProcessMeasurement> RaceProcesses(const Problem& problem, const SpeedTarget& target,
                                                 const std::filesystem::path& digitlab);

}  // namespace digitlab
