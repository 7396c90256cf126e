// power-table: look up what `arithmetic` works out in loops. The width in bits nearly gives the
// number of digits, and a table holds the powers of ten.
// Cost: O(1) a number, with no branch for the CPU to guess wrong.

#include <array>
#include <cstddef>

#include "common/numbers.h"
#include "common/trace.h"

namespace {

constexpr std::array<Number, 10> kPowers = {
    1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000, 1'000'000'000};

Number CountDigits(Number number) {
  // clz counts the leading zero bits. The | 1 changes none of them, but without it g++ picks an
  // instruction that waits for the previous number's result.
  const Number bits = 32 - __builtin_clz(number | 1);
  // A bit is worth log10(2) of a digit, about 1233 / 4096. The guess is right, or one too small.
  const Number guess = bits * 1233 / 4096;
  TRACE("guessed", bits, guess, kPowers[guess]);
  return guess + (number >= kPowers[guess] ? 1 : 0);
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Number number = numbers[i];
    const Number length = CountDigits(number);
    TRACE("checked", i, length);
    const Number place = static_cast<Number>(i) % length;
    TRACE("placed", i, length, place);
    const Number power = kPowers[place];
    TRACE("looked up", i, power);

    const Number left = number / power / 10;
    const Number right = number % power;
    TRACE("cut", i, power, left, right);
    results[i] = left * power + right;
    TRACE("joined", i, results[i]);
  }
  return results;
}
