// What `simd` looks up, worked out by the compiler.
#pragma once

#include <cstdint>

#include "common/numbers.h"

// Every length from 2 to 9 divides this, so the places repeat; so does every vector's width.
constexpr Number kPeriod = 5040;

// NOLINTBEGIN(modernize-avoid-c-arrays): C++14 cannot fill a std::array at compile time.
struct SimdTables {
  // By place. For any x below 2^30, x / power is (x * inverse) >> (30 + shift).
  Number power[16] = {};
  Number inverse[16] = {};
  Number shift[16] = {};
  // By index: index % 2, index % 3, ... index % 9, in four bits each.
  Number places[kPeriod] = {};

  constexpr SimdTables() {
    for (Number place = 0; place < 9; ++place) {
      power[place] = place == 0 ? 1 : 10 * power[place - 1];
      while ((1U << shift[place]) < power[place]) ++shift[place];
      const std::uint64_t one = std::uint64_t{1} << (30 + shift[place]);
      inverse[place] = static_cast<Number>((one + power[place] - 1) / power[place]);
    }
    for (Number index = 0; index < kPeriod; ++index) {
      for (Number length = 9; length >= 2; --length)
        places[index] = places[index] * 16 + index % length;
    }
  }
};
// NOLINTEND(modernize-avoid-c-arrays)

alignas(64) constexpr SimdTables kTables;
