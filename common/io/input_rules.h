// What the reader accepts for a batch problem: a count, then that many numbers.
#pragma once

#include <cstddef>
#include <string>

#include "common/numbers.h"

namespace digitlab {

// How far `solve` goes beyond any statement.
inline constexpr std::size_t kMaxCount = 100'000'000;

struct InputRules {
  std::size_t min_count = 1;
  std::size_t max_count = kMaxCount;
  int min_digits = 1;
  int max_digits = 9;  // At most 9, so that every number fits in 32 bits.
  // A further rule on each value: returns what is wrong with it, or nothing.
  std::string (*objection)(Number value) = nullptr;
};

}  // namespace digitlab
