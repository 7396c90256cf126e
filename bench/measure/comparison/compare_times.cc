#include <algorithm>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/timing/race.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr Pace kComparePace = {.repetitions = 21,
                               .min_repetitions = 3,
                               .slice_seconds = 0.005,
                               .seconds_each = 0.4,
                               .checking_seconds = 0.1};

}  // namespace

absl::StatusOr<ProblemResults> CompareTimes(const Problem& problem,
                                            const ComparisonRequest& request) {
  WarnIfUnoptimised();
  ProblemResults results = BlankComparison(problem, request);
  std::deque<InputPool> pools;
  Race race(problem, kComparePace.repetitions);
  // Within ten times the statement's limit it is over too soon to need a progress bar.
  std::optional<Progress> progress;
  if (request.sizes.back() > 10 * problem.max_size) {
    progress.emplace("compare", request.sizes.size() + kComparePace.repetitions);
  }
  for (const std::size_t size : request.sizes) {
    if (progress) progress->Step("checking " + problem.size_name + " = " + WithCommas(size));
    InputPool& pool =
        request.given.empty()
            ? pools.emplace_back(problem, ShapeCompared(problem, request), size, request.seed)
            : pools.emplace_back(problem, request.given, results.shapes.front());
    const std::vector<const Approach*> able = MeantFor(problem, request, size);
    // Nobody expects a huge size to be quick, and three repetitions would leave it to luck.
    Pace pace = kComparePace;
    if (size > 1'000'000) pace.seconds_each = 3;
    race.Enter(able, Scope::kSolve, pool, pace);
    if (std::ranges::any_of(able, [](const Approach* each) { return IsTextToText(*each); })) {
      race.Enter(able, Scope::kText, pool, pace);
    }
  }
  RETURN_IF_ERROR(race.Run([&](int round) {
    if (progress) progress->Step("timing, round " + std::to_string(round + 1));
  }));
  results.batch->measurements.assign(race.Rows().begin(), race.Rows().end());
  return results;
}

}  // namespace digitlab
