// A problem that exists only in the tests, to show that measuring needs nothing but problem.h.
#pragma once

#include "common/problem.h"

namespace digitlab {

inline Numbers Doubled(const Numbers& numbers) {
  Numbers answer = numbers;
  for (Number& number : answer) number *= 2;
  return answer;
}

inline Approach ToyApproach(const std::string& name, SolveFunction solve,
                            std::size_t max_size = kMaxCount) {
  return {.name = name, .code = {"", Entry(solve), Entry(solve)}, .max_size = max_size};
}

inline Problem ToyProblem() {
  const auto any = [](std::size_t size, Random& random) {
    Numbers numbers(size);
    for (Number& number : numbers) number = random.Between(1, 999);
    return numbers;
  };
  const auto sevens = [](std::size_t size, Random& /*random*/) { return Numbers(size, 7); };
  return {.name = "doubling",
          .max_size = 300,
          .size_name = "n",
          .shapes = {{"any", "", any}, {"sevens", "", sevens}},
          .approaches = {ToyApproach("plain", Doubled)},
          .batch = BatchRules{.reference = Doubled, .baseline = "plain"}};
}

}  // namespace digitlab
