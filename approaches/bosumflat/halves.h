// A number's two halves: 15629013 has the odd half 1691 and the even half 5203.
#pragma once

#include <cstdint>

#include "common/numbers.h"

using Half = std::int16_t;
constexpr int kHalfLimit = 10000;  // Every half is below this.

struct Halves {
  Half odd;   // The 1st, 3rd, 5th and 7th digits.
  Half even;  // The 2nd, 4th, 6th and 8th.
};

// Cuts the number into four pairs of digits: the tens are the odd half, and the units the even one.
// It keeps to 16 bits, so that a compiler can split many numbers at once.
inline Halves Split(Number number) {
  using Small = std::uint16_t;
  const auto front = static_cast<Small>(number / 10000);
  const auto back = static_cast<Small>(number - front * 10000U);
  const auto a = static_cast<Small>(front / 100);
  const auto b = static_cast<Small>(front % 100);
  const auto c = static_cast<Small>(back / 100);
  const auto d = static_cast<Small>(back % 100);
  const auto odd = static_cast<Half>(a / 10 * 1000 + b / 10 * 100 + c / 10 * 10 + d / 10);
  const auto even = static_cast<Half>(a * 1000 + b * 100 + c * 10 + d - odd * 10);
  return {odd, even};
}

// A number passes the test against itself exactly when this is 1, and must then take itself off.
inline Number CountsItself(Halves halves) { return halves.odd < halves.even ? 1 : 0; }
