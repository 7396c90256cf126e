// pairs: still every pair, but with no branch in the inner loop for the CPU to guess wrong.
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
      // & makes both comparisons every time. && would branch, and the CPU would often guess wrong.
      count += static_cast<Number>(odd[x] < even[y]) & static_cast<Number>(even[x] > odd[y]);
      TRACE("pair", x, y, count);
    }
    answers[x] = count - (odd[x] < even[x] ? 1 : 0);  // The loop also met x itself.
    TRACE("answer", x, answers[x]);
  }
  return answers;
}
