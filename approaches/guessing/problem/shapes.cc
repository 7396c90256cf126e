#include "approaches/guessing/problem/shapes.h"

namespace digitlab::guessing {
namespace {

template <Number kLow, Number kHigh>
Numbers DigitsBetween(std::size_t size, Random& random) {
  Numbers digits(size);
  for (Number& digit : digits) digit = random.Between(kLow, kHigh);
  return digits;
}

Numbers OneDigit(std::size_t size, Random& random) {
  Numbers digits(size, random.Between(0, 9));
  return digits;
}

Numbers ZerosAndNines(std::size_t size, Random& random) {
  Numbers digits = DigitsBetween<0, 1>(size, random);
  for (Number& digit : digits) digit *= 9;
  return digits;
}

Numbers LoudEnd(std::size_t size, Random& random) {
  Numbers digits = DigitsBetween<4, 5>(size, random);
  if (size >= 2) digits[size - 2] = 0;
  if (size >= 1) digits[size - 1] = 9;
  return digits;
}

Numbers RepeatedPattern(std::size_t size, Random& random) {
  const std::size_t period = random.Between(2, 4);
  Numbers digits = DigitsBetween<0, 9>(size, random);
  for (std::size_t at = period; at < size; ++at) digits[at] = digits[at - period];
  return digits;
}

}  // namespace

std::vector<Shape> SecretShapes() {
  return {
      {"random", "every digit equally likely", DigitsBetween<0, 9>},
      {"one-digit", "the same digit in every position", OneDigit},
      {"fours-fives", "only 4s and 5s, which hide below the floor", DigitsBetween<4, 5>},
      {"zeros-nines", "only 0s and 9s, which keep the floor high", ZerosAndNines},
      {"low-digits", "only 0 to 5, which a first probe with 0 cannot read", DigitsBetween<0, 5>},
      {"loud-end", "4s and 5s, then 09, which drowns them until the end", LoudEnd},
      {"repeating", "two to four digits over and over: one bad block, many times", RepeatedPattern},
  };
}

}  // namespace digitlab::guessing
