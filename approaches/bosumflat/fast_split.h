// Split, for the rungs so quick that the digit loop would be a large part of their time.
#pragma once

#include <cstdint>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"

// In the digit loop each step waits for the one before, and needs 32 bits. This cuts 15629013 into
// 15, 62, 90 and 13, which fit in 16 bits, so a compiler can split twice as many numbers at once.
inline Halves FastSplit(Number number) {
  using Small = std::uint16_t;
  const auto front = static_cast<Small>(number / 10000);
  const auto back = static_cast<Small>(number - front * 10000U);
  const auto a = static_cast<Small>(front / 100);
  const auto b = static_cast<Small>(front % 100);
  const auto c = static_cast<Small>(back / 100);
  const auto d = static_cast<Small>(back % 100);
  // The tens make the odd half. Take them away from the pairs, and the units are left.
  const auto odd = static_cast<Half>(a / 10 * 1000 + b / 10 * 100 + c / 10 * 10 + d / 10);
  const auto even = static_cast<Half>(a * 1000 + b * 100 + c * 10 + d - odd * 10);
  return {odd, even};
}
