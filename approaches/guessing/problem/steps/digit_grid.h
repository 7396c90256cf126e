// Which digits each position can still hold, as `explain` and `play` draw it.
#pragma once

#include <vector>

#include "approaches/guessing/problem/knowledge.h"
#include "common/model/frame.h"

namespace digitlab::guessing {

// Longer secrets get no grid.
inline constexpr int kMaxDrawnDigits = 12;

// A row of the ten digits for each position. A digit is kCut if it fitted `before` and no longer
// does, kMuted if it was out already, and kGood if it is the only one left.
std::vector<Row> DigitGrid(const Knowledge& before, const Knowledge& after);

}  // namespace digitlab::guessing
