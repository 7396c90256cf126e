#pragma once

#include <cstdint>
#include <cstring>

// The leading zero bits of a number above 0. As a double, its exponent tells where its top bit is.
inline int portable_clz(std::uint32_t number) {
  const double real = number;
  std::uint64_t bits = 0;
  std::memcpy(&bits, &real, sizeof bits);
  return 31 - (static_cast<int>(bits >> 52) - 1023);
}
