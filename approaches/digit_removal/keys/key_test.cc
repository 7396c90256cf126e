#include <string>

#include "approaches/variants.h"
#include "common/testing/testing.h"

namespace last_digit_key {
#include "approaches/digit_removal/keys/key.cc"  // NOLINT(bugprone-suspicious-include)
}

namespace digitlab {
namespace {

// As the statement tells it: one step of the count at a time.
Numbers CountOutEachDigit(const Numbers& numbers) {
  Numbers kept;
  for (const Number number : numbers) {
    const std::string spelled = std::to_string(number);
    std::string circle(spelled.rbegin(), spelled.rend());
    while (circle.size() > 1) {
      for (std::size_t count = 0; count < kept.size(); ++count) {
        circle.push_back(circle.front());
        circle.erase(0, 1);
      }
      circle.erase(0, 1);
    }
    kept.push_back(circle.front() - '0');
  }
  return kept;
}

TEST_CASE("the key to the last digit standing agrees with counting the digits out") {
  const Problem& variant = *Unwrap(FindProblemOrVariant("last-digit-standing"));
  for (const Sample& sample : variant.samples) {
    CHECK(CountOutEachDigit(sample.input) == sample.answer);
    CHECK(last_digit_key::solve(sample.input) == sample.answer);
  }
  for (const Shape& shape : variant.shapes) {
    const Numbers input = Generate(shape, 300, 1);
    CHECK(last_digit_key::solve(input) == CountOutEachDigit(input));
  }
}

}  // namespace
}  // namespace digitlab
