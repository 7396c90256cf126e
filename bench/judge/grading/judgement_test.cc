// How results become a score.
#include "bench/judge/grading/judgement.h"

#include <functional>

#include "approaches/variants.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/judge_testing.h"

namespace digitlab {
namespace {

using PassesIf = std::function<bool(const Test&)>;

const Problem& TaskNamed(const std::string& name) { return *Unwrap(FindProblemOrVariant(name)); }

int ScoreIf(const Problem& problem, const TestFlags& flags, const PassesIf& passes) {
  const TestPlan plan = Unwrap(MakeTask(problem, flags)).plan;
  Judgement judgement;
  for (const Test& test : plan.tests)
    judgement.results.push_back({passes(test) ? Verdict::kAC : Verdict::kWA});
  Score(DescribeTask(problem), plan, judgement);
  return judgement.score;
}

PassesIf UpTo(std::size_t size) {
  return [size](const Test& test) { return test.size <= size; };
}

TEST_CASE("subtasks cover every size once, have tests at their ends, and are worth 100") {
  const Problem& problem =
      TaskNamed(GENERATE("digit-removal", "bosumflat", "guessing", "last-digit-standing",
                         "three-ways-to-sulk", "add-the-differences"));
  std::vector<std::optional<std::uint64_t>> sizes = {std::nullopt, 2, 11, 99};
  if (problem.max_size <= 5000 && problem.batch) sizes.insert(sizes.end(), {5001, 90'000});
  for (const auto size : sizes) {
    CAPTURE(problem.name, size.value_or(0));
    const std::vector<Subtask> subtasks = Unwrap(MakeTask(problem, {.size = size})).plan.subtasks;
    for (std::size_t at = 0; at < subtasks.size(); ++at) {
      CHECK(subtasks[at].points > 0);
      if (at > 0) CHECK(subtasks[at].min_size == subtasks[at - 1].max_size + 1);
    }
    CHECK(subtasks.back().max_size == size.value_or(problem.max_size));
    CHECK(ScoreIf(problem, {.size = size}, UpTo(SIZE_MAX)) == 100);
  }
}

TEST_CASE("a subtask is won whole, and the samples must pass but earn nothing") {
  const Problem& problem = TaskNamed("bosumflat");
  CHECK(ScoreIf(problem, {}, [](const Test& test) { return test.sample; }) == 0);
  CHECK(ScoreIf(problem, {}, [](const Test& test) { return test.name != "sample 3"; }) == 0);
  CHECK(ScoreIf(problem, {}, [](const Test& test) { return test.name != "all-equal"; }) == 0);
  CHECK(ScoreIf(problem, {},
                [](const Test& test) { return test.name != "nested" || test.size != 100; }) == 85);
  CHECK(ScoreIf(problem, {}, [](const Test& test) { return test.sample || test.size % 2 == 0; }) ==
        0);
}

TEST_CASE("where a task needs the better method, the plain one earns half at most") {
  CHECK(ScoreIf(TaskNamed("three-ways-to-sulk"), {}, UpTo(100)) == 20);
  CHECK(ScoreIf(TaskNamed("three-ways-to-sulk"), {}, UpTo(20'000)) == 40);
  CHECK(ScoreIf(TaskNamed("three-ways-to-sulk"), {}, UpTo(199'999)) == 50);
  CHECK(ScoreIf(TaskNamed("add-the-differences"), {}, UpTo(50)) == 50);
  CHECK(ScoreIf(TaskNamed("bosumflat"), {.size = 200'000}, UpTo(5000)) == 40);
  CHECK(ScoreIf(TaskNamed("bosumflat"), {.size = 200'000}, UpTo(199'999)) == 50);
}

TEST_CASE("a teacher's test beyond every subtask still counts") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const Problem& problem = TaskNamed("bosumflat");
  RequireOk(WriteFile(folder.Path() / "small.in", "1\n11111111\n"));
  RequireOk(WriteFile(folder.Path() / "large.in",
                      GenerateTest(problem, problem.shapes.front(), 6000, 1).input));
  const TestFlags flags = {.folder = folder.Path()};
  CHECK(ScoreIf(problem, flags, UpTo(SIZE_MAX)) == 100);
  CHECK(ScoreIf(problem, flags, UpTo(5000)) == 50);
  CHECK(ScoreIf(problem, flags, [](const Test& test) { return test.name != "small.in"; }) == 85);
}

TEST_CASE("a time-out costs its own subtask, and the row says at which size it came") {
  Sitting sitting = WholeSitting(ProblemNamed("digit-removal"));
  sitting.task.limits.seconds = 0.2;
  const Judgement judgement = sitting.Judge(CProgram(R"(
      int n, x;
      scanf("%d", &n);
      if (n > 10 && n <= 100) for (;;);
      for (int i = 0; i < n; ++i) {
        int d = 0, p = 1;
        scanf("%d", &x);
        for (int rest = x; rest; rest /= 10) ++d;
        for (int k = 0; k < i % d; ++k) p *= 10;
        printf("%d ", x / p / 10 * p + x % p);
      })"));
  CheckVerdict(judgement, "TLE");
  CHECK(PointsBySubtask(sitting.task.plan, judgement) == std::vector{25, 0, 50});
  CHECK(std::ranges::count(judgement.results, Verdict::kTLE, &TestResult::verdict) == 1);
  const Leaderboard board{sitting.task, false, Rank({judgement}, {"a"})};
  CHECK(Contains(TerminalTable(LeaderboardTable(board)), "over 0.2 s at n = 55"));
  CHECK(Contains(Findings(board, judgement, ""), " 0 of 25 points for n = 11 to 100"));
}

}  // namespace
}  // namespace digitlab
