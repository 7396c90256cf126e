#include "bench/judge/grading/judgement.h"

#include <algorithm>

#include "bench/task/answer_check.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

std::size_t LargestSolvedSize(const TestPlan& plan, const std::vector<TestResult>& results) {
  std::size_t largest = 0;
  for (std::size_t at = 0; at < results.size() && results[at].Passed(); ++at) {
    const std::size_t size = plan.SizeToScore(plan.tests[at]);
    if (at + 1 == results.size() || plan.SizeToScore(plan.tests[at + 1]) > size) largest = size;
  }
  return largest;
}

QueryCounts CountQueries(const TestPlan& plan, const Judgement& judgement) {
  QueryCounts counts;
  double games = 0;
  for (std::size_t at = 0; at < plan.tests.size(); ++at) {
    if (plan.tests[at].size != judgement.largest_size) continue;
    counts.mean += static_cast<double>(judgement.results[at].queries);
    counts.worst = std::max(counts.worst, judgement.results[at].queries);
    ++games;
  }
  counts.mean /= games;
  return counts;
}

// Rounded down, so that 100 means every test.
int ShareOfTests(const TestPlan& plan, const Judgement& judgement) {
  if (FailedASample(plan, judgement)) return 0;
  const auto samples = static_cast<std::size_t>(std::ranges::count_if(plan.tests, &Test::sample));
  if (samples == plan.tests.size()) return 100;
  return static_cast<int>(100 * (judgement.passed - samples) / (plan.tests.size() - samples));
}

}  // namespace

std::string ExpectedExcerpt(const Counterexample& example) {
  return Excerpt(example.test.answer, example.outcome.position);
}

bool FailedASample(const TestPlan& plan, const Judgement& judgement) {
  for (std::size_t at = 0; at < judgement.results.size(); ++at) {
    if (plan.tests[at].sample && !judgement.results[at].Passed()) return true;
  }
  return false;
}

std::vector<int> PointsBySubtask(const TestPlan& plan, const Judgement& judgement) {
  std::vector<int> points(plan.subtasks.size());
  if (FailedASample(plan, judgement)) return points;
  std::vector<SizeResult> results;
  results.reserve(judgement.results.size());
  for (std::size_t at = 0; at < judgement.results.size(); ++at)
    results.push_back({plan.SizeToScore(plan.tests[at]), judgement.results[at].Passed()});
  for (std::size_t at = 0; at < points.size(); ++at)
    points[at] = PointsEarned(plan.subtasks[at], results);
  return points;
}

void Score(const Task& task, const TestPlan& plan, Judgement& judgement) {
  for (const TestResult& result : judgement.results) {
    if (!result.Passed()) continue;
    ++judgement.passed;
    judgement.cpu_seconds = std::max(judgement.cpu_seconds, result.cpu_seconds);
    judgement.memory_bytes = std::max(judgement.memory_bytes, result.memory_bytes);
  }
  judgement.largest_size = LargestSolvedSize(plan, judgement.results);
  if (task.game && (judgement.largest_size > 0 || judgement.passed == plan.tests.size())) {
    judgement.queries = CountQueries(plan, judgement);
  }
  const auto slow = std::ranges::find(judgement.results, Verdict::kTLE, &TestResult::verdict);
  if (slow != judgement.results.end())
    judgement.timed_out_size = plan.tests[slow - judgement.results.begin()].size;
  if (plan.subtasks.empty()) {
    judgement.score = ShareOfTests(plan, judgement);
    return;
  }
  for (const int points : PointsBySubtask(plan, judgement)) judgement.score += points;
}

}  // namespace digitlab
