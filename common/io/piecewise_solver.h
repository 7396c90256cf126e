// For a problem with a period: solves a long input as many short ones, on every core, and prints
// each answer while it is still in the cache.
#pragma once

#include <functional>

#include "common/io/input_source.h"
#include "common/os/files.h"
#include "common/problem.h"

namespace digitlab {

using SolveInto = std::function<absl::Status(const Sink& sink)>;

// Checks the whole input first, and takes the source over. If the input is short, or there is
// anything in it to remark on, it returns null and leaves the source as it was.
SolveInto PreparePiecewise(const Problem& problem, InputSource& source);

}  // namespace digitlab
