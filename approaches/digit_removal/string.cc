// string: write the number out, erase one character, and read it back.
// Cost: O(d) for a number of d digits, nearly all of it in the two conversions.

#include <cstddef>
#include <string>

#include "common/numbers.h"
#include "common/trace.h"

Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    std::string digits = std::to_string(numbers[i]);
    TRACE("spelled", i, digits);

    // Places count from the right and wrap round; a string counts from the left.
    const std::size_t place = i % digits.size();
    TRACE("placed", i, digits.size(), place);
    digits.erase(digits.size() - 1 - place, 1);
    TRACE("erased", i, place, digits);

    // Reading the number back drops any leading zeros.
    results[i] = static_cast<Number>(std::stoul(digits));
    TRACE("read", i, results[i]);
  }
  return results;
}
