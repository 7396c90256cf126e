#include "bench/task/shrink.h"

#include <algorithm>

#include "bench/judge/judge_testing.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"

namespace digitlab {
namespace {

// Also checks what Shrink promises about every input that it tries.
Numbers ShrinkChecked(const Problem& problem, const Numbers& input,
                      const std::function<bool(const Numbers&)>& fails) {
  REQUIRE(fails(input));
  int runs = 0;
  Numbers last_failing = input;
  Numbers shrunk = Shrink(problem, input, [&](const Numbers& candidate) {
    ++runs;
    RequireOk(problem.batch
                  ? ReadNumbersText(InputText(candidate), problem.batch->statement).status()
                  : problem.interactive->referee(SecretText(candidate)).status());
    if (fails(candidate)) last_failing = candidate;
    return fails(candidate);
  });
  CHECK(runs <= kMaxShrinkRuns);
  CHECK(shrunk == last_failing);
  return shrunk;
}

Numbers LargestInput(const Problem& problem, std::uint64_t seed = 1) {
  return Generate(problem.shapes.front(), problem.max_size, seed);
}

TEST_CASE("two values that fail together are found among 5,000") {
  const Problem& problem = ProblemNamed("bosumflat");
  const Numbers input = LargestInput(problem);
  const Numbers pair = {input[1234], input[4321]};
  CHECK(ShrinkChecked(problem, input, [&](const Numbers& numbers) {
          return std::ranges::count(numbers, pair[0]) > 0 &&
                 std::ranges::count(numbers, pair[1]) > 0;
        }) == pair);
}

TEST_CASE("a fault that depends on a value's position shrinks to a hand's size") {
  const Problem& problem = ProblemNamed("digit-removal");
  const std::size_t period = GENERATE(2, 3, 5, 7, 8, 9);
  const std::size_t position = GENERATE(100, 511, 777, 998);
  Numbers input = LargestInput(problem);
  input[position] = 123456789;
  const Numbers shrunk = ShrinkChecked(problem, input, [&](const Numbers& numbers) {
    const auto found = std::ranges::find(numbers, 123456789);
    return found != numbers.end() && (found - numbers.begin()) % period == position % period;
  });
  CHECK(shrunk.size() == position % period + 1);
}

TEST_CASE("an array that is too short shrinks to one number more than it holds") {
  const Problem& problem = ProblemNamed("bosumflat");
  const auto overflows = [](const Numbers& numbers) { return numbers.size() > 1000; };
  CHECK(ShrinkChecked(problem, LargestInput(problem), overflows).size() == 1001);
}

TEST_CASE("a secret shrinks to the shortest and lowest that fails") {
  const Problem& problem = ProblemNamed("guessing");
  const auto fails = [](const Numbers& digits) {
    return digits.size() >= 3 && std::ranges::max(digits) > 5;
  };
  Numbers shrunk = ShrinkChecked(problem, LargestInput(problem), fails);
  std::ranges::sort(shrunk);
  CHECK(shrunk == Numbers{0, 0, 6});
}

}  // namespace
}  // namespace digitlab
