// prefix-grid: work out the answer to every question that could be asked, then look each one up.
// Cost: O(1) a number, after O(V²) time and memory, where V is 10,000. That is 382 MB.

#include <cstddef>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

Numbers solve(const Numbers& numbers) {
  constexpr std::size_t kSide = kHalfLimit + 1;
  Numbers grid(kSide * kSide);
  const auto cell = [&grid](int row, int column) -> Number& { return grid[row * kSide + column]; };

  for (const Number number : numbers) {
    const Halves y = Split(number);
    ++cell(y.odd + 1, y.even);
    TRACE("marked", y.odd, y.even);
  }

  // Afterwards cell(row, column) counts every Y with odd(Y) < row and even(Y) >= column.
  for (int row = 1; row < kHalfLimit; ++row) {
    Number in_this_row = 0;
    for (int column = kHalfLimit - 1; column >= 0; --column) {
      in_this_row += cell(row, column);
      cell(row, column) = cell(row - 1, column) + in_this_row;
    }
  }
  TRACE("grid-summed", (kHalfLimit - 1) * kHalfLimit);

  Numbers answers(numbers.size());
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Halves x = Split(numbers[index]);
    answers[index] = cell(x.even, x.odd + 1) - CountsItself(x);
    TRACE("looked-up", index, answers[index]);
  }
  return answers;
}
