#include <algorithm>

#include "approaches/bosumflat/problem/bosumflat.h"

namespace digitlab::bosumflat {
namespace {

Number WithHalvesBetween(Number low, Number high, Random& random) {
  const Number odd = random.Between(low, high);
  return Interleave(odd, random.Between(low, high));
}

Number Uniform(Random& random) { return WithHalvesBetween(kSmallestHalf, kLargestHalf, random); }

Numbers Sorted(std::size_t size, Random& random) {
  Numbers numbers = DrawEach<Uniform>(size, random);
  std::ranges::sort(numbers);
  return numbers;
}

// With odd < even, so that every copy makes every other sulk and the counts are at their largest.
Number Sulky(Random& random) {
  const Number odd = random.Between(kSmallestHalf, kLargestHalf - 1);
  return Interleave(odd, random.Between(odd + 1, kLargestHalf));
}

Numbers TieHeavy(std::size_t size, Random& random) {
  const Number low = random.Between(kSmallestHalf, kLargestHalf - 7);
  Numbers numbers(size);
  for (Number& number : numbers) number = WithHalvesBetween(low, low + 7, random);
  return numbers;
}

Number Nested(Random& random) {
  const Number odd = random.Between(kSmallestHalf, kLargestHalf);
  return Interleave(odd, kSmallestHalf + kLargestHalf - odd);
}

Number Extreme(Random& random) {
  const auto half = [&random] {
    const Number step = random.Between(0, 1);
    return random.Between(0, 1) == 0 ? kSmallestHalf + step : kLargestHalf - step;
  };
  const Number odd = half();
  return Interleave(odd, half());
}

}  // namespace

Number Interleave(Number odd, Number even) {
  Number number = 0;
  for (Number power = 1000; power > 0; power /= 10) {
    number = number * 100 + odd / power % 10 * 10 + even / power % 10;
  }
  return number;
}

std::vector<Shape> Shapes() {
  return {
      {"random", "every allowed number equally likely", DrawEach<Uniform>},
      {"sorted", "random numbers in rising order", Sorted},
      {"all-equal", "one number, repeated, that makes its copies sulk", DrawOnce<Sulky>},
      {"tie-heavy", "all halves from eight neighbouring values", TieHeavy},
      {"nested", "ranges from one half to the other that lie inside each other", DrawEach<Nested>},
      {"boundaries", "halves of 1000, 1001, 9998 and 9999", DrawEach<Extreme>},
  };
}

}  // namespace digitlab::bosumflat
