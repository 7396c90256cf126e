// The parts of the bosumflat problem that its catalog puts together.
#pragma once

#include <vector>

#include "common/problem.h"

namespace digitlab::bosumflat {

inline constexpr int kDigits = 8;
inline constexpr std::size_t kStatementMinCount = 2;
inline constexpr std::size_t kStatementMaxCount = 5000;
// The statement keeps the first two digits from being 0, so each half has four digits.
inline constexpr Number kSmallestHalf = 1000;
inline constexpr Number kLargestHalf = 9999;

// The number that has these halves.
Number Interleave(Number odd, Number even);

std::vector<Shape> Shapes();
Numbers Reference(const Numbers& numbers);
Numbers SimplerValues(Number value);

// Draws the events of any approach. An event that it does not know is shown as it is.
std::vector<Frame> Frames(const Numbers& input, const std::vector<TraceEvent>& events);

}  // namespace digitlab::bosumflat
