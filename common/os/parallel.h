#pragma once

#include <cstddef>
#include <functional>

#include "common/model/status.h"

namespace digitlab {

// Calls `work` with each index below `count`, on a thread for each core that we may use. After a
// failure it starts no more, and returns that failure.
absl::Status ForEachInParallel(std::size_t count,
                               const std::function<absl::Status(std::size_t)>& work);

}  // namespace digitlab
