#include "approaches/descriptions.h"

namespace digitlab::bosumflat {
namespace {

constexpr Number kSmallestNineDigits = 100'000'000;

template <Number kLow, Number kHigh>
Number NineDigitsBetween(Random& random) {
  Number number = random.Between(kLow == 0 ? 1 : kLow, kHigh);
  for (int more = 0; more < 8; ++more) number = 10 * number + random.Between(kLow, kHigh);
  return number;
}

// The parts differ only in their last digits, so that many comparisons are ties.
Number NearlyEqualParts(Random& random) {
  return 555'555'000 + NineDigitsBetween<1, 4>(random) % 1000;
}

// The number with its last three, then its middle three, then its first three digits made plain.
Numbers PlainerTriples(Number value) {
  Numbers simpler;
  for (const Number other : {value / 1000 * 1000, value - value / 1000 % 1000 * 1000,
                             kSmallestNineDigits + value % 1'000'000}) {
    if (other < value) simpler.push_back(other);
  }
  return simpler;
}

}  // namespace

Problem DescribeVariant() {
  constexpr std::size_t kMost = 200'000;
  return {.name = "three-ways-to-sulk",
          .original_name = "bosumflat",
          .folder = "approaches/bosumflat/variant",
          .summary = "count the others that make each number sulk, by three comparisons",
          .min_size = 2,
          .max_size = kMost,
          .size_name = "N",
          .samples = {{{123456789, 159000000, 478000000, 987654321},
                       {1, 1, 1, 0},
                       "a number never counts itself"},
                      {{123123123, 123123123}, {1, 1}, "equal numbers count each other"},
                      {{111111111, 111111111}, {0, 0}, "the comparisons are strict"}},
          .shapes = {{"random", "every digit equally likely", DrawEach<NineDigitsBetween<0, 9>>},
                     {"tie-heavy", "parts that are nearly equal", DrawEach<NearlyEqualParts>},
                     {"low-digits", "only 0 to 2, so that parts may start with zeros",
                      DrawEach<NineDigitsBetween<0, 2>>},
                     {"high-digits", "only 8s and 9s", DrawEach<NineDigitsBetween<8, 9>>}},
          // A double loop takes a tenth of the time limit at 5,000, and several times it at 50,000.
          .subtasks = {{2, 10, 10},
                       {11, 100, 10},
                       {101, 1000, 10},
                       {1001, 5000, 10},
                       {5001, 50'000, 10},
                       {50'001, kMost, 50}},
          .batch = BatchRules{.statement = {2, kMost, 9, 9},
                              .relaxed = {1, kMaxCount, 9, 9},
                              .simpler_values = PlainerTriples}};
}

}  // namespace digitlab::bosumflat
