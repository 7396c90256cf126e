#include "bench/judge/grading/test_plan.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "bench/judge/grading/problem_kind.h"
#include "bench/judge/grading/teachers_tests.h"
#include "common/io/number_writer.h"
#include "common/model/extend.h"
#include "common/model/sort_by.h"
#include "common/subtasks.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

absl::Status CheckTeachersFlags(const Problem& problem, const TestFlags& flags) {
  if (flags.answers && flags.folder.empty()) return BadInput("--answers needs --tests DIR");
  if (problem.batch || (!flags.answers && flags.reference.empty())) return absl::OkStatus();
  return BadInput(problem.name +
                  " is a game, with no answers for --reference or --answers to give");
}

absl::Status AddOwnTests(const Problem& problem, const TestFlags& flags, TestPlan& plan) {
  const std::size_t largest = flags.size.value_or(problem.max_size);
  const std::size_t most = LargestSize(problem, kMaxJudgedSize);
  if (largest < problem.min_size || largest > most) {
    return BadInput(absl::StrFormat("--size for judging %s runs from %d to %s, not %s",
                                    problem.name, problem.min_size, WithCommas(most),
                                    WithCommas(largest)));
  }
  plan.subtasks = SubtasksOf(problem, flags.size);
  TestMaker maker(problem, flags.seed.value_or(1), plan.tests);
  KindOf(problem).add_tests(problem, plan.subtasks, maker);
  return absl::OkStatus();
}

// A teacher's test that lies outside every subtask joins the nearest.
void CoverEveryTest(TestPlan& plan) {
  for (const Test& test : plan.tests) {
    if (test.sample) continue;
    const std::size_t size = test.input.size();
    if (plan.subtasks.empty()) plan.subtasks = {{size, size, 100}};
    plan.subtasks.front().min_size = std::min(plan.subtasks.front().min_size, size);
    plan.subtasks.back().max_size = std::max(plan.subtasks.back().max_size, size);
  }
}

}  // namespace

Test MakeTest(const Problem& problem, std::string name, Numbers input) {
  Numbers answer = KindOf(problem).answer(problem, input);
  return {std::move(name), std::move(input), std::move(answer)};
}

Test GenerateTest(const Problem& problem, const Shape& shape, std::size_t size,
                  std::uint64_t seed) {
  Test test = MakeTest(problem, shape.name, Generate(shape, size, seed));
  test.gen_flags = absl::StrFormat("--size %d --shape %s --seed %d", size, shape.name, seed);
  return test;
}

std::string TestText(const Problem& problem, const Numbers& input) {
  return KindOf(problem).text(input);
}

std::string InputOf(const Problem& problem, const Test& test) {
  return test.saved_input ? *test.saved_input : TestText(problem, test.input);
}

std::string RightAnswer(const Test& test) {
  return test.given_answer ? *test.given_answer : AnswerText(test.answer);
}

absl::StatusOr<std::vector<Test>> ReadTests(const Problem& problem, const std::string& path) {
  return KindOf(problem).read_tests(problem, path);
}

absl::StatusOr<TestPlan> PlanTests(const Problem& problem, const TestFlags& flags) {
  RETURN_IF_ERROR(CheckTeachersFlags(problem, flags));
  TestPlan plan{.flags = flags};
  if (flags.answers) {
    ASSIGN_OR_RETURN(plan.tests, ReadAnsweredTests(flags.folder));
    return plan;
  }
  if (!flags.secret.empty()) {
    ASSIGN_OR_RETURN(const Numbers digits, KindOf(problem).parse_secret(problem, flags.secret));
    plan.tests.push_back(MakeTest(problem, "the given secret", digits));
  } else if (!flags.input.empty()) {
    ASSIGN_OR_RETURN(plan.tests, ReadTests(problem, flags.input));
  } else {
    RETURN_IF_ERROR(AddOwnTests(problem, flags, plan));
  }
  if (!flags.folder.empty()) {
    ASSIGN_OR_RETURN(std::vector<Test> more, ReadTeachersInputs(problem, flags.folder));
    Extend(plan.tests, std::move(more));
  }
  SortBy(plan.tests, [](const Test& test) { return test.input.size(); });
  CoverEveryTest(plan);
  return plan;
}

}  // namespace digitlab
