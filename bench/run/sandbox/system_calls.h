// Which system calls a judged program may make.
#pragma once

#include "bench/run/sandbox/launcher.h"
#include "common/model/status.h"

namespace digitlab {

// Writes the filter, as the kernel takes it, for the launcher to load.
absl::Status WriteSystemCallFilter(int descriptor, Confinement confinement);

}  // namespace digitlab
