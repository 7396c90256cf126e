// What to make of two approaches' counts, which on a small input often favour the slower.
#pragma once

#include <string>

#include "common/model/results.h"
#include "plots/frames/explanation.h"

namespace digitlab {

// A few sentences of plain text; none for one approach, or for two games that were won. The size
// from which one is the faster is that of `measured`.
std::string Conclude(const Explanation& explanation, const Results& measured);

}  // namespace digitlab
