// Looks for a smaller input on which a program still fails.
#pragma once

#include <functional>

#include "common/problem.h"

namespace digitlab {

inline constexpr int kMaxShrinkRuns = 300;

// Returns the smallest and simplest failing input that it finds, which is the last one for which
// `fails` was true. It only drops values, and swaps them for the problem's simpler ones or for
// those of its shapes, so a valid input stays valid.
Numbers Shrink(const Problem& problem, Numbers failing,
               const std::function<bool(const Numbers&)>& fails, int max_runs = kMaxShrinkRuns);

}  // namespace digitlab
