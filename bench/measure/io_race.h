// Parsing and printing, apart from any solving: iostream, scanf and printf, and our own.
#pragma once

#include <vector>

#include "bench/measure/input_pool.h"
#include "bench/measure/timer.h"
#include "common/results.h"

namespace digitlab {

// All of it happens in memory, so that no disk is timed. Each way is checked first.
absl::StatusOr<std::vector<IoMeasurement>> RaceIo(const InputRules& rules, InputPool& pool,
                                                  const Pace& pace);

}  // namespace digitlab
