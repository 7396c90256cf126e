#include "bench/task/problem_task.h"

#include <algorithm>
#include <set>

#include "bench/judge/judge_testing.h"
#include "common/io/number_reader.h"

namespace digitlab {
namespace {

std::vector<Numbers> InputsOf(const Problem& problem, const TestFlags& flags) {
  std::vector<Numbers> inputs;
  for (const Test& test : Unwrap(MakeTask(problem, flags)).plan.tests)
    inputs.push_back(InputNumbers(problem, test));
  return inputs;
}

TEST_CASE("the tests are seeded, lie within the statement, and cover every shape at full size") {
  for (const Problem& problem : AllProblems()) {
    const TestPlan plan = Unwrap(MakeTask(problem, {})).plan;
    std::set<std::string> at_full_size;
    for (const Test& test : plan.tests) {
      const std::string text = test.input;
      RequireOk(problem.batch ? ReadNumbersText(text, problem.batch->statement).status()
                              : problem.interactive->referee(text).status());
      if (test.size == problem.max_size) at_full_size.insert(test.name);
    }
    CHECK(at_full_size.size() == problem.shapes.size());
    CHECK(plan.tests.front().size == problem.min_size);
    CHECK(InputsOf(problem, {}) == InputsOf(problem, {.seed = 1}));
    CHECK(InputsOf(problem, {}) != InputsOf(problem, {.seed = 2}));
  }
}

TEST_CASE("a size beyond the statement adds tests, and keeps the others") {
  const Problem& problem = ProblemNamed("bosumflat");
  std::vector<Numbers> inputs = InputsOf(problem, {.size = 80'000});
  CHECK(inputs.back().size() == 80'000);
  CHECK(std::erase_if(inputs, [](const Numbers& input) { return input.size() > 5000; }) == 6);
  CHECK(inputs == InputsOf(problem, {}));
  CHECK(ExitStatus(MakeTask(problem, {.size = 1}).status()) == 2);
  CHECK(ExitStatus(MakeTask(ProblemNamed("guessing"), {.size = 100}).status()) == 2);
}

TEST_CASE("every secret of up to two digits is played") {
  const std::vector<Numbers> inputs = InputsOf(ProblemNamed("guessing"), {});
  const std::set<Numbers> different(inputs.begin(), inputs.end());
  CHECK(std::ranges::count_if(different, [](const Numbers& one) { return one.size() <= 2; }) ==
        110);
  CHECK(InputsOf(ProblemNamed("guessing"), {.size = 2}).size() == 100);
}

TEST_CASE("a teacher's own inputs join the tests, and a bad one is refused by name") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const TestFlags flags = {.folder = folder.Path()};
  const Problem& problem = ProblemNamed("digit-removal");
  CHECK(Contains(Message(MakeTask(problem, flags).status()), "holds no"));
  RequireOk(WriteFile(folder.Path() / "1.in",
                      "\xEF\xBB\xBF"
                      "2\r\n123;456\r\n"));
  RequireOk(WriteFile(folder.Path() / "1.out", "12 46\n"));
  const std::vector<Numbers> inputs = InputsOf(problem, flags);
  CHECK(inputs.size() == InputsOf(problem, {}).size() + 1);
  CHECK(std::ranges::count(inputs, Numbers{123, 456}) == 1);
  RequireOk(WriteFile(folder.Path() / "short.in", "3\n10 20\n"));
  CHECK(Contains(Message(MakeTask(problem, flags).status()), "short.in"));
}

TEST_CASE("a teacher's file may hold a secret on each line") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const Problem& problem = ProblemNamed("guessing");
  RequireOk(WriteFile(folder.Path() / "secrets.txt", "0012\r\n\r\n7\r\n"));
  const std::vector<Test> tests = Unwrap(ReadTests(problem, folder.Path() / "secrets.txt"));
  REQUIRE(tests.size() == 2);
  CHECK(tests[0].input == "0012");
  RequireOk(WriteFile(folder.Path() / "secrets.txt", "12\n1x\n"));
  CHECK(Contains(Message(MakeTask(problem, {.folder = folder.Path()}).status()), "secrets.txt:2"));
}

}  // namespace
}  // namespace digitlab
