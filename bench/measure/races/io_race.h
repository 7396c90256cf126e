// Parsing and printing, apart from any solving: iostream, scanf and printf, and our own.
#pragma once

#include <vector>

#include "bench/measure/contenders/input_pool.h"
#include "bench/measure/timing/timer.h"
#include "common/model/results.h"

namespace digitlab {

// Checks each way, and gives it one of `rows` and a place in the timetable. All of it happens in
// memory, so that no disk is timed. The arguments must outlive the timetable.
absl::Status EnterIo(const InputRules& rules, InputPool& pool, const Pace& pace,
                     Timetable& timetable, std::vector<IoMeasurement>& rows);

}  // namespace digitlab
