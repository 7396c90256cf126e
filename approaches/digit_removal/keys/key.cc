// The digits stand in a circle, and every i-th one leaves: the Josephus problem. After the first
// has left, what remains is a circle of one digit fewer, whose count starts i places further on. So
// the place that survives follows from the smaller circle's, whatever the digits are: O(length)
// each.
//
// The place depends only on the length and on i % 2520, the least multiple of 2 to 9. A table of
// every answer has 8 * 2520 entries.
#include <cstddef>

#include "common/numbers.h"

Numbers solve(const Numbers& numbers) {
  Numbers kept;
  for (Number number : numbers) {
    const std::size_t i = kept.size() + 1;
    std::size_t place = 0;  // From the right. In a circle of one digit, that digit survives.
    std::size_t length = 1;
    for (Number rest = number / 10; rest > 0; rest /= 10) place = (place + i) % ++length;
    for (; place > 0; --place) number /= 10;
    kept.push_back(number % 10);
  }
  return kept;
}
