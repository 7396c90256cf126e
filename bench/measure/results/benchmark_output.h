// What the benchmark program writes with --benchmark_out, read as results that can be drawn.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "common/model/results.h"
#include "common/model/status.h"

namespace digitlab {

// The label of a case that is timed from text to text.
inline constexpr const char* kTextLabel = "text to text";

// The counter of a threaded case. Google Benchmark's own "threads" is always 1.
inline constexpr const char* kThreadsCounter = "threads_used";

// For the output's "context".
std::map<std::string, std::string> MachineContext(const Machine& machine);

// By its opening, so that a damaged one is still known for what it is.
bool IsBenchmarkOutput(std::string_view text);

// Checks the syntax and the names, but not the values. Fits and failed cases are left out.
absl::StatusOr<Results> ResultsFromBenchmarkOutput(std::string_view text);

}  // namespace digitlab
