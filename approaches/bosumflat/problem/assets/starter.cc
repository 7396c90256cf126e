#include "common/numbers.h"

// Returns, for each number, how many of the others make it sulk.
Numbers solve(const Numbers& numbers) {
  Numbers counts(numbers.size());
  // Your code goes here.
  return counts;
}
