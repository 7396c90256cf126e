// bosumflat, solved by the prefix-grid approach.
// It reads standard input and writes standard output.
//
// prefix-grid: work out the answer to every question that could be asked, then look each one up.
// Cost: O(1) a number, after O(V²) time and memory, where V is 10,000. That is 382 MB.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <vector>

// A number's two halves: 15629013 has the odd half 1691 and the even half 5203.

// What a batch approach takes and gives back.

using Number = std::uint32_t;
using Numbers = std::vector<Number>;

using Half = std::int16_t;
constexpr int kHalfLimit = 10000;  // Every half is below this.

struct Halves {
  Half odd;   // The 1st, 3rd, 5th and 7th digits.
  Half even;  // The 2nd, 4th, 6th and 8th.
};

// Peels the digits off from the right, two at a time: one for each half.
inline Halves Split(Number number) {
  Number odd = 0;
  Number even = 0;
  for (Number power = 1; power <= 1000; power *= 10) {
    even += number % 10 * power;
    number /= 10;
    odd += number % 10 * power;
    number /= 10;
  }
  return {static_cast<Half>(odd), static_cast<Half>(even)};
}

// A number passes the test against itself exactly when this is 1, and must then take itself off.
inline Number CountsItself(Halves halves) { return halves.odd < halves.even ? 1 : 0; }

Numbers solve(const Numbers& numbers) {
  constexpr std::size_t kSide = kHalfLimit + 1;
  Numbers grid(kSide * kSide);
  const auto cell = [&grid](int row, int column) -> Number& { return grid[row * kSide + column]; };

  for (const Number number : numbers) {
    const Halves y = Split(number);
    ++cell(y.odd + 1, y.even);
  }

  // Afterwards cell(row, column) counts every Y with odd(Y) < row and even(Y) >= column.
  for (int row = 1; row < kHalfLimit; ++row) {
    Number in_this_row = 0;
    for (int column = kHalfLimit - 1; column >= 0; --column) {
      in_this_row += cell(row, column);
      cell(row, column) = cell(row - 1, column) + in_this_row;
    }
  }

  Numbers answers(numbers.size());
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Halves x = Split(numbers[index]);
    answers[index] = cell(x.even, x.odd + 1) - CountsItself(x);
  }
  return answers;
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
