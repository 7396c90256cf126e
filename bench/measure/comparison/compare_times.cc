#include <algorithm>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/contenders/in_process.h"
#include "bench/measure/functions/callgrind.h"
#include "bench/measure/races/race.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/timing/gauges.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr Pace kComparePace = {.repetitions = 21,
                               .min_repetitions = 3,
                               .slice_seconds = 0.005,
                               .seconds_each = 0.4,
                               .checking_seconds = 0.1};
constexpr double kSlowSolve = 0.03;

class TimedComparison {
 public:
  explicit TimedComparison(const Comparison& comparison)
      : comparison_(comparison),
        problem_(comparison.problem),
        request_(comparison.request),
        results_(comparison.Blank()),
        race_(problem_.size_name, kComparePace.repetitions) {}

  absl::StatusOr<ProblemResults> Run() && {
    const Contenders& contenders = comparison_.contenders;
    RETURN_IF_ERROR(QualifyAll(contenders, problem_.max_size));
    // Within ten times the statement's limit it is over too soon to need a progress bar.
    std::optional<Progress> progress;
    if (request_.sizes.back() > 10 * problem_.max_size) {
      progress.emplace("compare", request_.sizes.size() + kComparePace.repetitions);
    }
    for (const std::size_t size : request_.sizes) {
      if (progress) progress->Step("checking " + problem_.size_name + " = " + WithCommas(size));
      RETURN_IF_ERROR(EnterAll(size));
    }
    Gauges gauges;
    RETURN_IF_ERROR(race_.Run([&](int round) {
      if (request_.gauged) gauges.Read(contenders.front()->Core());
      if (progress) progress->Step("timing, round " + std::to_string(round + 1));
    }));
    progress.reset();
    results_.batch->measurements.assign(race_.Rows().begin(), race_.Rows().end());
    results_.batch->gauges = gauges.Summary();
    if (request_.count) {
      RETURN_IF_ERROR(ForEachInParallel(
          contenders.size(), [&](std::size_t at) { return AddCounts(*contenders[at]); }));
    }
    return std::move(results_);
  }

 private:
  static bool IsOwnRow(const Measurement& row, const Contender& contender) {
    return row.name == contender.Name() && row.scope == contender.TimedScope();
  }

  bool HasBecomeSlow(const Contender& contender) const {
    int sizes = 0;
    double seconds = 0;
    for (const Measurement& row : race_.Rows()) {
      if (!IsOwnRow(row, contender)) continue;
      ++sizes;
      seconds = row.timing.median;
    }
    return request_.stop_when_slow && sizes >= 3 && seconds > kSlowSolve;
  }

  absl::Status EnterAll(std::size_t size) {
    InputPool& pool =
        comparison_.given.empty()
            ? pools_.emplace_back(problem_, comparison_.ChosenShape(), size, request_.seed)
            : pools_.emplace_back(problem_, comparison_.given, results_.shapes.front());
    Contenders able = comparison_.MeantFor(size);
    std::erase_if(able, [&](const Contender* each) { return HasBecomeSlow(*each); });
    const bool any_text = std::ranges::count(able, Scope::kText, &Contender::TimedScope) > 0;
    // Nobody expects a huge size to be quick, and three repetitions would leave it to luck.
    Pace pace = kComparePace;
    if (size > 1'000'000) pace.seconds_each = 3;
    for (Contender* contender : able) {
      RETURN_IF_ERROR(race_.Enter(*contender, pool, pace));
      // Our reader and writer go round an approach only in this process.
      const auto& [approach, ours, recipe] = contender->Billed();
      if (!any_text || contender->TimedScope() == Scope::kText || !ours || !recipe.IsUsual())
        continue;
      RETURN_IF_ERROR(race_.Enter(with_io_.emplace_back(problem_, approach, true), pool, pace));
    }
    return absl::OkStatus();
  }

  absl::Status AddCounts(Contender& contender) {
    for (Measurement& row : results_.batch->measurements) {
      if (!IsOwnRow(row, contender) || !row.failure.empty()) continue;
      const auto counts =
          row.timing.median > kSlowestCountedSolve
              ? WrongAnswer("it would take minutes under Valgrind")
              : contender.Count(*std::ranges::find(pools_, row.size, &InputPool::Size));
      if (counts.ok()) {
        row.counts = *counts;
      } else if (absl::IsAborted(counts.status()) || absl::IsDeadlineExceeded(counts.status())) {
        Note("note: " + row.name + " is not counted at " + problem_.size_name + " = " +
             WithCommas(row.size) + ": " + WhyNotCounted(counts.status()));
      } else {
        return counts.status();
      }
    }
    return absl::OkStatus();
  }

  const Comparison& comparison_;
  const Problem& problem_;
  const ComparisonRequest& request_;
  ProblemResults results_;
  std::deque<InputPool> pools_;
  std::deque<InProcess> with_io_;
  Race race_;
};

}  // namespace

absl::StatusOr<ProblemResults> CompareTimes(const Comparison& comparison) {
  WarnIfUnoptimised();
  return TimedComparison(comparison).Run();
}

}  // namespace digitlab
