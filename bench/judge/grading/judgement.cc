#include "bench/judge/grading/judgement.h"

#include <algorithm>

#include "bench/judge/grading/answer_check.h"
#include "bench/judge/grading/problem_kind.h"

namespace digitlab {
namespace {

std::size_t LargestSolvedSize(const TestPlan& plan, const std::vector<TestResult>& results) {
  std::size_t largest = 0;
  for (std::size_t at = 0; at < results.size() && results[at].Passed(); ++at) {
    const std::size_t size = plan.tests[at].input.size();
    if (at + 1 == results.size() || plan.tests[at + 1].input.size() > size) largest = size;
  }
  return largest;
}

QueryCounts CountQueries(const TestPlan& plan, const Judgement& judgement) {
  QueryCounts counts;
  double games = 0;
  for (std::size_t at = 0; at < plan.tests.size(); ++at) {
    if (plan.tests[at].input.size() != judgement.largest_size) continue;
    counts.mean += static_cast<double>(judgement.results[at].queries);
    counts.worst = std::max(counts.worst, judgement.results[at].queries);
    ++games;
  }
  counts.mean /= games;
  return counts;
}

}  // namespace

std::string ExpectedExcerpt(const Counterexample& example) {
  return Excerpt(RightAnswer(example.test), example.outcome.position);
}

std::vector<SizeResult> ResultsBySize(const TestPlan& plan, const Judgement& judgement) {
  std::vector<SizeResult> results;
  results.reserve(judgement.results.size());
  for (std::size_t at = 0; at < judgement.results.size(); ++at) {
    results.push_back({plan.tests[at].input.size(), judgement.results[at].Passed()});
  }
  return results;
}

void Score(const Problem& problem, const TestPlan& plan, Judgement& judgement) {
  for (const TestResult& result : judgement.results) {
    if (!result.Passed()) continue;
    ++judgement.passed;
    judgement.cpu_seconds = std::max(judgement.cpu_seconds, result.cpu_seconds);
    judgement.memory_bytes = std::max(judgement.memory_bytes, result.memory_bytes);
  }
  judgement.largest_size = LargestSolvedSize(plan, judgement.results);
  if (KindOf(problem).counts_queries && judgement.largest_size > 0) {
    judgement.queries = CountQueries(plan, judgement);
  }
  if (!plan.by_subtasks) {
    // Rounded down, so that 100 means every test.
    judgement.score = static_cast<int>(100 * judgement.passed / plan.tests.size());
    return;
  }
  for (const Subtask& subtask : problem.interactive->subtasks) {
    judgement.score += PointsEarned(subtask, ResultsBySize(plan, judgement));
  }
}

}  // namespace digitlab
