#include <algorithm>
#include <utility>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/timing/timer.h"

namespace digitlab {
namespace {

constexpr double kCompareGameSeconds = 2.8;  // Shared among the strategies.

// Points are won on secrets of every subtask's size, whatever size is being compared.
int PointsOf(const Problem& problem, const Approach& strategy, std::uint64_t seed,
             std::vector<GameMeasurement> rows) {
  const Fixtures fixtures = {.shape = &problem.shapes.front(),
                             .seed = seed,
                             .games = 20,
                             .seconds = 0.02,
                             .games_per_shape = 2};
  for (const Subtask& subtask : problem.interactive->subtasks) {
    if (std::cmp_greater(subtask.max_size, strategy.max_size)) continue;
    rows.push_back(PlayFixtures(problem, strategy, subtask.max_size, fixtures));
  }
  return SubtaskPoints(*problem.interactive, strategy.name, rows);
}

}  // namespace

Fixtures FixturesFor(const Problem& problem, const ComparisonRequest& request) {
  const bool every_shape = request.shape == nullptr && request.given.empty();
  return {.shape = &ShapeCompared(problem, request),
          .seed = request.seed,
          .games = request.games,
          .games_per_shape = every_shape ? 10 : 0,
          .adversary = true,
          .secret = SecretText(request.given)};
}

absl::StatusOr<ProblemResults> CompareGames(const Problem& problem,
                                            const ComparisonRequest& request) {
  ProblemResults results = BlankComparison(problem, request);
  GameResults& games = *results.interactive;
  Fixtures fixtures = FixturesFor(problem, request);
  for (const std::size_t size : request.sizes) {
    const std::vector<const Approach*> able = MeantFor(problem, request, size);
    double seconds_left = kCompareGameSeconds;
    for (std::size_t at = 0; at < able.size(); ++at) {
      // What a quick strategy leaves of its share goes to those after it.
      fixtures.seconds = std::max(seconds_left / static_cast<double>(able.size() - at), 0.2);
      seconds_left -= SecondsToRun(
          [&] { games.measurements.push_back(PlayFixtures(problem, *able[at], size, fixtures)); });
    }
  }
  for (const Approach* strategy : request.approaches) {
    if (request.sizes.front() > strategy->max_size) continue;
    games.points[strategy->name] = PointsOf(problem, *strategy, request.seed, games.measurements);
  }
  return results;
}

}  // namespace digitlab
