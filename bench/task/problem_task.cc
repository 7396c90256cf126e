#include "bench/task/problem_task.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "absl/strings/str_format.h"
#include "approaches/variants.h"
#include "bench/export/export.h"
#include "bench/task/seeded_tests.h"
#include "bench/task/shrink.h"
#include "bench/task/teachers_tests.h"
#include "common/io/secret_reader.h"
#include "common/statement.h"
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
  plan.tests = SeededTests(problem, plan.subtasks, flags.seed.value_or(1));
  return absl::OkStatus();
}

// A teacher's test that lies outside every subtask joins the nearest.
void CoverEveryTest(TestPlan& plan) {
  for (const Test& test : plan.tests) {
    if (test.sample) continue;
    const std::size_t size = test.size;
    if (plan.subtasks.empty()) plan.subtasks = {{size, size, 100}};
    plan.subtasks.front().min_size = std::min(plan.subtasks.front().min_size, size);
    plan.subtasks.back().max_size = std::max(plan.subtasks.back().max_size, size);
  }
}

absl::StatusOr<TestPlan> PlanTests(const Problem& problem, const TestFlags& flags) {
  RETURN_IF_ERROR(CheckTeachersFlags(problem, flags));
  TestPlan plan{.has_sizes = !flags.answers};
  if (flags.answers) {
    ASSIGN_OR_RETURN(plan.tests, ReadAnsweredTests(flags.folder));
    return plan;
  }
  if (!flags.secret.empty()) {
    if (problem.batch) return BadInput(problem.name + " has no secret; give it an --input");
    ASSIGN_OR_RETURN(const Numbers digits, ParseSecret(problem, flags.secret));
    plan.tests.push_back(MakeTest(problem, "the given secret", digits));
  } else if (!flags.input.empty()) {
    ASSIGN_OR_RETURN(plan.tests, ReadTests(problem, flags.input));
  } else {
    RETURN_IF_ERROR(AddOwnTests(problem, flags, plan));
  }
  if (!flags.folder.empty()) {
    ASSIGN_OR_RETURN(std::vector<Test> more, ReadTeachersInputs(problem, flags.folder));
    std::ranges::move(more, std::back_inserter(plan.tests));
  }
  std::ranges::stable_sort(plan.tests, {}, &Test::size);
  CoverEveryTest(plan);
  return plan;
}

absl::StatusOr<NamedSources> KeyOf(const Problem& variant) {
  ASSIGN_OR_RETURN(const std::string file, KeyFileOf(variant));
  ASSIGN_OR_RETURN(std::string key, ExportKey(variant, file, Io::kConsole));
  return NamedSources{file, OneSource(Language::kCpp, std::move(key))};
}

}  // namespace

Task DescribeTask(const Problem& problem, std::optional<std::size_t> size) {
  Task task{.name = problem.name,
            .statement = Statement(problem, size),
            .samples = SampleTests(problem),
            .size_name = problem.size_name,
            .max_size = problem.max_size,
            .file_stems = FileStems(problem)};
  if (const auto& rules = problem.interactive)
    task.game = {rules->query_limit, rules->referee, rules->adversary};
  task.generate = [&problem](const std::string& name, std::size_t length,
                             std::uint64_t seed) -> absl::StatusOr<Test> {
    ASSIGN_OR_RETURN(const Shape* shape, FindShape(problem, name));
    return GenerateTest(problem, *shape, length, seed);
  };
  task.shrink = [&problem](const Test& failing, const std::function<bool(Test)>& fails) {
    Shrink(problem, InputNumbers(problem, failing),
           [&](const Numbers& input) { return fails(MakeTest(problem, failing.name, input)); });
  };
  return task;
}

absl::StatusOr<Task> MakeTask(const Problem& problem, const TestFlags& flags,
                              const Limits& limits) {
  ASSIGN_OR_RETURN(TestPlan plan, PlanTests(problem, flags));
  Task task = DescribeTask(problem, flags.size);
  task.limits = limits;
  task.plan = std::move(plan);
  task.flags = flags;
  if (NeedsKey(problem) && !flags.answers && flags.reference.empty()) {
    ASSIGN_OR_RETURN(task.reference, KeyOf(problem));
  }
  return task;
}

}  // namespace digitlab
