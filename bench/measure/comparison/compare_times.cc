#include <algorithm>

#include "absl/strings/str_join.h"
#include "bench/measure/comparison/kinds.h"
#include "bench/measure/functions/lineup.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/timing/race.h"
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
constexpr double kSlowestCountedSolve = 2;  // Valgrind takes some fifty times as long.

class TimedComparison {
 public:
  TimedComparison(const Problem& problem, const ComparisonRequest& request)
      : problem_(problem),
        request_(request),
        results_(BlankComparison(problem, request)),
        race_(problem, kComparePace.repetitions) {}

  absl::StatusOr<ProblemResults> Run() && {
    if (request_.lineup != nullptr) RETURN_IF_ERROR(request_.lineup->Qualify(problem_.max_size));
    // Within ten times the statement's limit it is over too soon to need a progress bar.
    std::optional<Progress> progress;
    if (request_.sizes.back() > 10 * problem_.max_size) {
      progress.emplace("compare", request_.sizes.size() + kComparePace.repetitions);
    }
    for (const std::size_t size : request_.sizes) {
      if (progress) progress->Step("checking " + problem_.size_name + " = " + WithCommas(size));
      RETURN_IF_ERROR(EnterAll(size));
    }
    RETURN_IF_ERROR(race_.Run([&](int round) {
      if (progress) progress->Step("timing, round " + std::to_string(round + 1));
    }));
    progress.reset();
    results_.batch->measurements.assign(race_.Rows().begin(), race_.Rows().end());
    RETURN_IF_ERROR(ForEachInParallel(request_.approaches.size(), [&](std::size_t at) {
      return Annotate(*request_.approaches[at]);
    }));
    if (std::ranges::any_of(request_.approaches,
                            [&](const Approach* each) { return Confined(*each) != nullptr; })) {
      results_.built_by = "g++ " + (Confined(*request_.approaches.front())->level
                                        ? "at the levels shown"
                                        : absl::StrJoin(OptimisationFlags(), " "));
    }
    return std::move(results_);
  }

 private:
  Lineup::Member* Confined(const Approach& approach) const {
    return Lineup::Confined(request_.lineup, approach);
  }

  Scope OwnScope(const Approach& approach) const {
    if (const Lineup::Member* member = Confined(approach)) return member->function->TimedScope();
    return IsTextToText(approach) ? Scope::kText : Scope::kSolve;
  }

  bool HasBecomeSlow(const Approach& approach) const {
    int sizes = 0;
    double seconds = 0;
    for (const Measurement& row : race_.Rows()) {
      if (row.name != approach.name || row.scope != OwnScope(approach)) continue;
      ++sizes;
      seconds = row.timing.median;
    }
    return request_.stop_when_slow && sizes >= 3 && seconds > kSlowSolve;
  }

  Case CaseFor(const Approach& approach, Scope scope, InputPool& pool) const {
    const Lineup::Member* member = Confined(approach);
    if (member == nullptr || scope != OwnScope(approach))
      return ApproachCase(problem_, approach, scope, pool);
    if (member->fault.ok()) return member->function->CaseOn(approach.name, pool);
    Case failed = BlankCase(problem_, {approach.name, scope, pool.ShapeName(), pool.Size()}, 1);
    failed.check = [fault = member->fault](std::size_t /*input*/) { return fault; };
    return failed;
  }

  absl::Status EnterAll(std::size_t size) {
    InputPool& pool =
        request_.given.empty()
            ? pools_.emplace_back(problem_, ShapeCompared(problem_, request_), size, request_.seed)
            : pools_.emplace_back(problem_, request_.given, results_.shapes.front());
    std::vector<const Approach*> able = MeantFor(problem_, request_, size);
    std::erase_if(able, [&](const Approach* each) { return HasBecomeSlow(*each); });
    const bool any_text = std::ranges::any_of(
        able, [&](const Approach* each) { return OwnScope(*each) == Scope::kText; });
    // Nobody expects a huge size to be quick, and three repetitions would leave it to luck.
    Pace pace = kComparePace;
    if (size > 1'000'000) pace.seconds_each = 3;
    for (const Approach* approach : able) {
      RETURN_IF_ERROR(race_.Enter(CaseFor(*approach, OwnScope(*approach), pool), pace));
      Lineup::Member* member = Confined(*approach);
      // What is wrong at one size would only be found again, and slowly, at the next.
      if (member != nullptr && !race_.Rows().empty() && !race_.Rows().back().failure.empty())
        member->fault = WrongAnswer(race_.Rows().back().failure);
      // Our reader and writer go round an approach only in this process.
      if (any_text && OwnScope(*approach) == Scope::kSolve &&
          (member == nullptr || !member->stand_in)) {
        RETURN_IF_ERROR(race_.Enter(CaseFor(*approach, Scope::kText, pool), pace));
      }
    }
    return absl::OkStatus();
  }

  // Adds to its rows the level, and the counts if they are wanted.
  absl::Status Annotate(const Approach& approach) {
    const Lineup::Member* member = Confined(approach);
    for (Measurement& row : results_.batch->measurements) {
      if (member == nullptr || row.name != approach.name) continue;
      row.level = member->level;
      if (!request_.count || !row.failure.empty() || row.scope != OwnScope(approach)) continue;
      const auto counts =
          row.timing.median > kSlowestCountedSolve
              ? WrongAnswer("it would take minutes under Valgrind")
              : member->function->Count(
                    std::ranges::find(pools_, row.size, &InputPool::Size)->Inputs().front());
      if (counts.ok()) {
        row.counts = *counts;
      } else if (absl::IsAborted(counts.status()) || absl::IsDeadlineExceeded(counts.status())) {
        Note("note: " + row.name + " is not counted at " + problem_.size_name + " = " +
             WithCommas(row.size) + ": " + Message(counts.status()));
      } else {
        return counts.status();
      }
    }
    return absl::OkStatus();
  }

  const Problem& problem_;
  const ComparisonRequest& request_;
  ProblemResults results_;
  std::deque<InputPool> pools_;
  Race race_;
};

}  // namespace

absl::StatusOr<ProblemResults> CompareTimes(const Problem& problem,
                                            const ComparisonRequest& request) {
  WarnIfUnoptimised();
  return TimedComparison(problem, request).Run();
}

}  // namespace digitlab
