// The statement, followed to the letter: list the digits, walk to one, and rebuild without it.
#include <array>

#include "approaches/digit_removal/problem/digit_removal.h"

namespace digitlab::digit_removal {

Numbers Reference(const Numbers& numbers) {
  Numbers results;
  results.reserve(numbers.size());
  for (const Number number : numbers) {
    std::array<Number, 10> digits{};
    std::size_t length = 0;
    Number rest = number;
    do {
      digits[length++] = rest % 10;
      rest /= 10;
    } while (rest > 0);
    const std::size_t removed = results.size() % length;
    Number result = 0;
    for (std::size_t place = length; place-- > 0;) {
      if (place != removed) result = result * 10 + digits[place];
    }
    results.push_back(result);
  }
  return results;
}

}  // namespace digitlab::digit_removal
