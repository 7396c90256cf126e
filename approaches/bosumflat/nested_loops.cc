// nested-loops: do what the statement says. For each X, try every other Y.
// Cost: O(N²) time, O(N) memory.

#include <cstddef>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

Numbers solve(const Numbers& numbers) {
  // Split each number once, and not once for every pair.
  std::vector<int> odd;
  std::vector<int> even;
  for (const Number number : numbers) {
    const Halves halves = Split(number);
    odd.push_back(halves.odd);
    even.push_back(halves.even);
  }

  Numbers answers(numbers.size());
  for (std::size_t x = 0; x < numbers.size(); ++x) {
    Number count = 0;
    for (std::size_t y = 0; y < numbers.size(); ++y) {
      if (y != x && odd[x] < even[y] && even[x] > odd[y]) ++count;
      TRACE("pair-tried", x, y, count);
    }
    answers[x] = count;
    TRACE("all-tried", x, count);
  }
  return answers;
}
