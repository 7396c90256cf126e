#include <algorithm>

#include "approaches/digit_removal/problem/digit_removal.h"

namespace digitlab::digit_removal {
namespace {

Number SmallestOfLength(Number length) {
  return length == 1 ? 1 : 10 * SmallestOfLength(length - 1);
}

Number OfLength(Number length, Random& random) {
  const Number smallest = SmallestOfLength(length);
  return random.Between(smallest, smallest * 10 - 1);
}

Number AnyLength(Random& random) { return random.Between(kMinDigits, kMaxDigits); }
Number Mixed(Random& random) { return OfLength(AnyLength(random), random); }
Number Shortest(Random& random) { return OfLength(kMinDigits, random); }
Number Longest(Random& random) { return OfLength(kMaxDigits, random); }

Number ZeroHeavy(Random& random) {
  Number value = random.Between(1, 9);
  for (Number left = AnyLength(random); left > 1; --left) {
    value = value * 10 + (random.Between(0, 3) == 0 ? random.Between(1, 9) : 0);
  }
  return value;
}

Number Boundary(Random& random) {
  const Number smallest = SmallestOfLength(AnyLength(random));
  const Number step = random.Between(0, 1);
  return random.Between(0, 1) == 0 ? smallest + step : smallest * 10 - 1 - step;
}

Numbers Sorted(std::size_t size, Random& random) {
  Numbers numbers = DrawEach<Mixed>(size, random);
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace

std::vector<Shape> Shapes() {
  return {
      {"mixed", "2 to 9 digits, each length equally likely", DrawEach<Mixed>},
      {"two-digits", "every number has 2 digits", DrawEach<Shortest>},
      {"nine-digits", "every number has 9 digits", DrawEach<Longest>},
      {"zero-heavy", "three digits in four are 0, so results have zeros to drop",
       DrawEach<ZeroHeavy>},
      {"boundaries", "100, 101, 998, 999 and the like, where the length changes",
       DrawEach<Boundary>},
      {"sorted", "mixed lengths in rising order", Sorted},
      {"all-equal", "one number, repeated", DrawOnce<Longest>},
  };
}

}  // namespace digitlab::digit_removal
