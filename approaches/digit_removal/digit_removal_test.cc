#include <string>

#include "approaches/problems.h"
#include "common/io/text_solver.h"
#include "common/testing/testing.h"
#include "common/testing/vector_testing.h"

namespace digitlab {
namespace {

const Problem& DigitRemoval() { return *Unwrap(FindProblem("digit-removal")); }

// Walks the places one by one, as the statement tells it, with no remainder taken.
Number ByWalking(Number number, std::size_t position) {
  const std::string digits = std::to_string(number);
  std::size_t finger = digits.size() - 1;
  for (std::size_t step = 1; step < position; ++step) {
    finger = finger == 0 ? digits.size() - 1 : finger - 1;
  }
  return static_cast<Number>(std::stoul(digits.substr(0, finger) + digits.substr(finger + 1)));
}

TEST_CASE("each place of each length is cut rightly, where division is closest to failing") {
  Numbers input;
  Random random(1);
  for (Number power = 10; power <= 100'000'000; power *= 10) {
    for (const Number value : {power, power + 1, 2 * power - 1, 9 * power, 10 * power - 1,
                               random.Between(power, 10 * power - 1)}) {
      input.insert(input.end(), 9, value);
    }
  }
  for (Number power = 16; power < 1'000'000'000; power *= 2) {
    for (const Number value : {power - 1, power}) input.insert(input.end(), 9, value);
  }
  Numbers expected;
  for (const Number number : input) expected.push_back(ByWalking(number, expected.size() + 1));

  CHECK(DigitRemoval().batch->reference(input) == expected);
  ForEachVectorTarget([&] {
    for (const Approach& approach : DigitRemoval().approaches) {
      CAPTURE(approach.name);
      CHECK(SolveNumbers(approach.code.plain, input) == expected);
    }
  });
}

TEST_CASE("text-splice declines all but a clean, valid file") {
  const TextFunction splice =
      Unwrap(FindApproach(DigitRemoval(), "text-splice"))->code.plain.solve_text;
  const std::string text =
      GENERATE("", "2", "2\n", "0\n", "02\n10 20\n", "2\n10\n", "1\n10 20\n", "2\n10 020\n",
               "2\n10 2\n", "1\n1234567890\n", "2\n10,20\n", "2\n10  20\n", "2\r\n10 20\r\n",
               "1\n10\nx", "4294967297\n10\n");
  CAPTURE(text);
  ForEachVectorTarget([&] { CHECK_FALSE(SolveText(splice, PaddedText(text).View()).has_value()); });
}

}  // namespace
}  // namespace digitlab
