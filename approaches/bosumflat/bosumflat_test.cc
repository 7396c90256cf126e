#include <string>

#include "approaches/bosumflat/fast_split.h"
#include "approaches/bosumflat/halves.h"
#include "approaches/bosumflat/problem/bosumflat.h"
#include "approaches/problems.h"
#include "common/testing/testing.h"
#include "common/testing/vector_testing.h"

namespace digitlab::bosumflat {
namespace {

// The statement word for word, on strings.
Numbers ByDefinition(const Numbers& numbers) {
  std::vector<std::string> odd;
  std::vector<std::string> even;
  for (const Number number : numbers) {
    const std::string digits = std::to_string(number);
    odd.push_back({digits[0], digits[2], digits[4], digits[6]});
    even.push_back({digits[1], digits[3], digits[5], digits[7]});
  }
  Numbers answers(numbers.size());
  for (std::size_t x = 0; x < numbers.size(); ++x) {
    for (std::size_t y = 0; y < numbers.size(); ++y) {
      if (x != y && odd[x] < even[y] && even[x] > odd[y]) ++answers[x];
    }
  }
  return answers;
}

TEST_CASE("the reference follows the definition on every shape") {
  for (const Shape& shape : Shapes()) {
    for (const std::size_t size : {2, 3, 10, 300}) {
      const Numbers input = Generate(shape, size, size);
      CAPTURE(shape.name, size);
      CHECK(Reference(input) == ByDefinition(input));
    }
  }
}

TEST_CASE("ties, duplicates, node edges and a second digit of 0 are all counted rightly") {
  Numbers input;
  for (const Number odd :
       {1000, 1023, 1024, 1025, 1099, 1100, 4095, 4096, 9899, 9900, 9998, 9999}) {
    for (const Number even : {0, 1, 31, 32, 127, 128, 255, 256, 999, 1000, 1023, 1024, 1025, 1099,
                              1100, 4096, 9900, 9999}) {
      input.insert(input.end(), 2, Interleave(odd, even));
    }
  }
  Random(1).Shuffle(input);
  const Numbers expected = ByDefinition(input);
  CHECK(Reference(input) == expected);
  for (const Approach& approach : Unwrap(FindProblem("bosumflat"))->approaches) {
    CAPTURE(approach.name);
    CHECK(approach.code.plain.solve(input) == expected);
  }
}

TEST_CASE("wide-tree's 32-bit counters work on every instruction set") {
  const Approach* approach = Unwrap(FindApproach(*Unwrap(FindProblem("bosumflat")), "wide-tree"));
  const Numbers input = Generate(Shapes().front(), 70'000, 1);
  const Numbers expected = Reference(input);
  ForEachVectorTarget([&] { CHECK((approach->code.plain.solve(input) == expected)); });
}

TEST_CASE("strips is right at the edges of its strips, and of its narrow counters") {
  const Approach* approach = Unwrap(FindApproach(*Unwrap(FindProblem("bosumflat")), "strips"));
  Numbers edges;
  for (const Number odd : {1004, 1005, 1006, 1019, 1020, 9974, 9975, 9989, 9990, 9999}) {
    for (const Number even : {0, 14, 15, 1004, 1005, 1006, 1018, 1019, 1020, 9989, 9990, 9999})
      edges.push_back(Interleave(odd, even));
  }
  // One strip of this many, in which all enclose the last.
  const std::size_t crowd = GENERATE(65'534, 65'535, 65'536);
  const bool rising = GENERATE(false, true);
  Numbers input(crowd, rising ? Interleave(3000, 5000) : Interleave(5000, 3000));
  input.push_back(rising ? Interleave(4000, 3001) : Interleave(3001, 4000));
  input.insert(input.end(), edges.begin(), edges.end());
  const Numbers expected = Reference(input);
  ForEachVectorTarget([&] { CHECK((approach->code.plain.solve(input) == expected)); });
}

TEST_CASE("splitting undoes interleaving") {
  const auto split = GENERATE(&Split, &FastSplit);
  int wrong = 0;
  for (Number odd = kSmallestHalf; odd <= kLargestHalf; ++odd) {
    for (Number even = odd % 101; even <= kLargestHalf; even += 101) {
      const Halves halves = split(Interleave(odd, even));
      if (Number(halves.odd) != odd || Number(halves.even) != even) ++wrong;
    }
  }
  CHECK(wrong == 0);
}

}  // namespace
}  // namespace digitlab::bosumflat
