// The parts of the digit-removal problem that its catalog puts together.
#pragma once

#include <vector>

#include "common/problem.h"

namespace digitlab::digit_removal {

inline constexpr int kMinDigits = 2;
inline constexpr int kMaxDigits = 9;
inline constexpr std::size_t kStatementMaxCount = 1000;

std::vector<Shape> Shapes();
Numbers Reference(const Numbers& numbers);
Numbers SimplerValues(Number value);
std::vector<Frame> Frames(const Numbers& input, const std::vector<TraceEvent>& events);

}  // namespace digitlab::digit_removal
