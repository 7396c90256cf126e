// arithmetic: cut the number round the digit with / and %, and join the two parts.
// Cost: O(d) for a number of d digits, in two short loops whose lengths the CPU cannot foresee.

#include <cstddef>

#include "common/numbers.h"
#include "common/trace.h"

Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Number number = numbers[i];

    Number length = 0;
    for (Number rest = number; rest > 0; rest /= 10) {
      ++length;
      TRACE("counted", i, length, rest);
    }

    // The units are place 0. The digit at `place` is worth `power`.
    const Number place = static_cast<Number>(i) % length;
    TRACE("placed", i, length, place);
    Number power = 1;
    for (Number step = 0; step < place; ++step) {
      power *= 10;
      TRACE("multiplied", i, step + 1, power);
    }

    const Number left = number / power / 10;
    const Number right = number % power;
    TRACE("cut", i, power, left, right);
    results[i] = left * power + right;
    TRACE("joined", i, results[i]);
  }
  return results;
}
