// digit-removal, solved by the power-table approach.
// It reads standard input and writes standard output.
//
// power-table: look up what `arithmetic` works out in loops. The width in bits nearly gives the
// number of digits, and a table holds the powers of ten.
// Cost: O(1) a number, with no branch for the CPU to guess wrong.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

// The leading zero bits of a number above 0. As a double, its exponent tells where its top bit is.
inline int portable_clz(std::uint32_t number) {
  const double real = number;
  std::uint64_t bits = 0;
  std::memcpy(&bits, &real, sizeof bits);
  return 31 - (static_cast<int>(bits >> 52) - 1023);
}

// What a batch approach takes and gives back.

using Number = std::uint32_t;
using Numbers = std::vector<Number>;

namespace {

constexpr std::array<Number, 10> kPowers = {
    1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000, 1'000'000'000};

Number CountDigits(Number number) {
  // clz counts the leading zero bits. The | 1 changes none of them, but without it g++ picks an
  // instruction that waits for the previous number's result.
  const Number bits = 32 - portable_clz(number | 1);
  // A bit is worth log10(2) of a digit, about 1233 / 4096. The guess is right, or one too small.
  const Number guess = bits * 1233 / 4096;
  return guess + (number >= kPowers[guess] ? 1 : 0);
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Number number = numbers[i];
    const Number length = CountDigits(number);
    const Number place = static_cast<Number>(i) % length;
    const Number power = kPowers[place];

    const Number left = number / power / 10;
    const Number right = number % power;
    results[i] = left * power + right;
  }
  return results;
}

int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1) return 1;
  Numbers numbers(count);
  for (int i = 0; i < count; ++i) {
    if (std::scanf("%u", &numbers[i]) != 1) return 1;
  }

  const Numbers answer = solve(numbers);

  for (std::size_t i = 0; i < answer.size(); ++i) std::printf(i == 0 ? "%u" : " %u", answer[i]);
  std::printf("\n");
}
