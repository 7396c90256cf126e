#include "common/numbers.h"

// Takes the numbers of the input, without their count, and returns the numbers to print.
Numbers solve(const Numbers& numbers) {
  Numbers answer;
  answer.reserve(numbers.size());
  // Your code goes here.
  return answer;
}
