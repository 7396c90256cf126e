// The checker's answer. It shares no code with the approaches, sweeps the other way, and does not
// sort, so that a slip in one of them is not repeated here.
#include <numeric>

#include "approaches/bosumflat/problem/bosumflat.h"

namespace digitlab::bosumflat {
namespace {

Number EverySecondDigit(Number number) {
  return number % 10 + number / 100 % 10 * 10 + number / 10'000 % 10 * 100 +
         number / 1'000'000 % 10 * 1000;
}

}  // namespace

Numbers Reference(const Numbers& numbers) {
  struct Question {
    Number index;
    Number even;
  };
  std::vector<std::vector<Question>> questions_by_odd(kLargestHalf + 1);
  std::vector<Numbers> odds_by_even(kLargestHalf + 1);
  for (Number index = 0; index < numbers.size(); ++index) {
    const Number odd = EverySecondDigit(numbers[index] / 10);
    const Number even = EverySecondDigit(numbers[index]);
    questions_by_odd[odd].push_back({index, even});
    odds_by_even[even].push_back(odd);
  }

  Numbers answers(numbers.size());
  Numbers singles(kLargestHalf + 1);
  Numbers hundreds(100);
  for (Number level = kLargestHalf + 1; level-- > 0;) {
    for (const auto [index, even] : questions_by_odd[level]) {
      const Number* single = singles.data() + even;
      answers[index] = std::reduce(hundreds.data(), hundreds.data() + even / 100) +
                       std::reduce(single - even % 100, single) - (level < even ? 1 : 0);
    }
    for (const Number odd : odds_by_even[level]) {
      ++singles[odd];
      ++hundreds[odd / 100];
    }
  }
  return answers;
}

}  // namespace digitlab::bosumflat
