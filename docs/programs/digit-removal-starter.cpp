// A solution to digit-removal.
// It reads standard input and writes standard output.

#include <cstdio>
#include <vector>

typedef unsigned int Number;
typedef std::vector<Number> Numbers;

// Returns what is left of each number. numbers[0] is the first in the queue, and loses its units
// digit.
Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  // Your code goes here.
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
