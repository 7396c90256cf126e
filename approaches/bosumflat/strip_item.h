// A number as `strips` keeps it: the strip of its smaller half, and its cell in that strip's table.
//
// The table has two rows for each larger half, from the strip's first value up: one for the rising
// numbers (odd < even), and then one for the falling. A row has a lane for each smaller half.
// The halves (1691, 5203) are in strip 1691 / 15 = 112, which starts at 1680. They rise, so their
// row is 2 * (5203 - 1680), and their lane is 1691 - 1680 = 11.
#pragma once

#include <algorithm>
#include <cstdint>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"

constexpr int kRowLanes = 16;
constexpr int kStripSteps = kRowLanes - 1;  // The last lane counts the whole strip.
constexpr int kStrips = kHalfLimit / kStripSteps + 1;
constexpr int kStripValues = kStrips * kStripSteps;  // Just over kHalfLimit.

// Where a strip's rows start, among the rows of all the values.
constexpr int FirstRow(int strip) { return 2 * strip * kStripSteps; }

inline std::uint16_t StripOf(Halves halves) {
  return static_cast<std::uint16_t>(std::min(halves.odd, halves.even)) / kStripSteps;
}

// Row * kRowLanes + lane.
inline Number CellOf(Halves halves) {
  using Small = std::uint16_t;
  const auto first = static_cast<Small>(StripOf(halves) * kStripSteps);
  const auto lane = static_cast<Small>(std::min(halves.odd, halves.even) - first);
  const auto row = static_cast<Small>(2 * (std::max(halves.odd, halves.even) - first) +
                                      (halves.odd < halves.even ? 0 : 1));
  return row * kRowLanes + lane;
}
