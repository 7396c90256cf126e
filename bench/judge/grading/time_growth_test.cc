#include "bench/judge/grading/time_growth.h"

#include "bench/judge/judge_testing.h"

namespace digitlab {
namespace {

// For a program that starts in a millisecond, and spends this long on each pair.
std::string GrowthUpTo(std::size_t size, double seconds_a_pair) {
  const Problem& problem = ProblemNamed("bosumflat");
  const TestPlan plan = Unwrap(MakeTask(problem, {.size = 6000})).plan;
  Judgement judgement{.timed_out_size = size};
  for (const Test& test : plan.tests) {
    const auto pairs = static_cast<double>(test.size * test.size);
    judgement.results.push_back({Verdict::kAC, 0.001 + pairs * seconds_a_pair});
  }
  return TimeGrowth(DescribeTask(problem), plan, judgement);
}

TEST_CASE("a time-out comes with the times up to it, and a ratio only where it is not noise") {
  CHECK(GrowthUpTo(6000, 1e-8) ==
        " at N = 6,000, after 1 ms at 100, 11 ms at 1,000 and 251 ms at 5,000 (5.0× the size "
        "took about 25× as long)");
  CHECK(GrowthUpTo(1000, 1e-8) == " at N = 1,000, after 1 ms at 10 and 1 ms at 100");
  CHECK(!Contains(GrowthUpTo(6000, 1e-10), "as long"));
  CHECK(GrowthUpTo(10, 1e-8) == " at N = 10");
}

}  // namespace
}  // namespace digitlab
