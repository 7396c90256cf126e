#include <string>
#include <vector>

#include "approaches/variants.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/testing/testing.h"

namespace three_ways_key {
#include "approaches/bosumflat/keys/key.cc"  // NOLINT(bugprone-suspicious-include)
}

namespace digitlab {
namespace {

// The parts stay text, which compares as they do.
Numbers TestEveryPairThreeWays(const Numbers& numbers) {
  std::vector<std::string> a, b, c;
  for (const Number number : numbers) {
    const std::string text = std::to_string(number);
    a.push_back({text[0], text[3], text[6]});
    b.push_back({text[1], text[4], text[7]});
    c.push_back({text[2], text[5], text[8]});
  }
  Numbers counts(numbers.size());
  for (std::size_t x = 0; x < numbers.size(); ++x) {
    for (std::size_t y = 0; y < numbers.size(); ++y) {
      if (x != y && a[x] < b[y] && b[x] < c[y] && a[y] < c[x]) ++counts[x];
    }
  }
  return counts;
}

TEST_CASE("the key to three ways to sulk agrees with testing every pair") {
  const Problem& variant = *Unwrap(FindProblemOrVariant("three-ways-to-sulk"));
  for (const Sample& sample : variant.samples) {
    CHECK(TestEveryPairThreeWays(sample.input) == sample.answer);
    CHECK(three_ways_key::solve(sample.input) == sample.answer);
  }
  for (const Shape& shape : variant.shapes) {
    const Numbers input = Generate(shape, 600, 1);
    CHECK(three_ways_key::solve(input) == TestEveryPairThreeWays(input));
    Numbers all = variant.batch->simpler_values(input.front());
    all.insert(all.end(), input.begin(), input.end());
    RequireOk(ReadNumbersText(InputText(all), variant.batch->statement).status());
  }
  CHECK(TestEveryPairThreeWays({129000000, 567000000}) == Numbers{1, 0});
}

}  // namespace
}  // namespace digitlab
