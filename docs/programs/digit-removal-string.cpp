// digit-removal, solved by the string approach.
// It reads standard input and writes standard output.
//
// string: write the number out, erase one character, and read it back.
// Cost: O(d) for a number of d digits, nearly all of it in the two conversions.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

// What a batch approach takes and gives back.

using Number = std::uint32_t;
using Numbers = std::vector<Number>;

Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    std::string digits = std::to_string(numbers[i]);

    // Places count from the right and wrap round; a string counts from the left.
    const std::size_t place = i % digits.size();
    digits.erase(digits.size() - 1 - place, 1);

    // Reading the number back drops any leading zeros.
    results[i] = static_cast<Number>(std::stoul(digits));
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
