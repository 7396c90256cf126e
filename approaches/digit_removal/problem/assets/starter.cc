#include "common/numbers.h"

// Returns what is left of each number. numbers[0] is the first in the queue, and loses its units
// digit.
Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  // Your code goes here.
  return results;
}
