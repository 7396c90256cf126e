// digit-removal, solved by the arithmetic approach.
// It reads standard input and writes standard output.
//
// arithmetic: cut the number round the digit with / and %, and join the two parts.
// Cost: O(d) for a number of d digits, in two short loops whose lengths the CPU cannot foresee.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <vector>

// What a batch approach takes and gives back.

using Number = std::uint32_t;
using Numbers = std::vector<Number>;

Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Number number = numbers[i];

    Number length = 0;
    for (Number rest = number; rest > 0; rest /= 10) {
      ++length;
    }

    // The units are place 0. The digit at `place` is worth `power`.
    const Number place = static_cast<Number>(i) % length;
    Number power = 1;
    for (Number step = 0; step < place; ++step) {
      power *= 10;
    }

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
