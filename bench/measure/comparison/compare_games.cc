#include <algorithm>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/functions/lineup.h"
#include "bench/measure/timing/timer.h"
#include "common/os/terminal.h"
#include "common/subtasks.h"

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
  for (const Subtask& subtask : SubtasksOf(problem)) {
    if (subtask.max_size > strategy.max_size) continue;
    rows.push_back(PlayFixtures(problem, strategy, subtask.max_size, fixtures));
  }
  return SubtaskPoints(problem, strategy.name, rows);
}

// In seconds. The adversary may try a thousand short games, or a few hundred long ones.
double LongestRehearsedGame(std::size_t size) { return 0.005 + 0.0003 * static_cast<double>(size); }

// Null for one of ours.
Lineup::Member* FileOf(const ComparisonRequest& request, const Approach& strategy) {
  Lineup::Member* member = Lineup::Confined(request.lineup, strategy);
  return member != nullptr && !member->ours ? member : nullptr;
}

// Everyone meets the same adversary, so one file that is too slow to rehearse with decides for all.
void PlayAtSize(const Problem& problem, const ComparisonRequest& request, std::size_t size,
                bool any_file, std::vector<GameMeasurement>& rows) {
  const std::vector<const Approach*> able = MeantFor(problem, request, size);
  Fixtures fixtures = FixturesFor(problem, request);
  fixtures.adversary = false;
  if (any_file) fixtures.games = std::min(fixtures.games, kSubmissionGames);
  const std::size_t first = rows.size();
  double seconds_left = kCompareGameSeconds;
  for (std::size_t at = 0; at < able.size(); ++at) {
    const Lineup::Member* file = FileOf(request, *able[at]);
    GameMeasurement& row = rows.emplace_back(GameMeasurement{able[at]->name, size});
    if (file != nullptr) row.failure = Message(file->fault);
    if (!row.failure.empty()) continue;
    // What a quick strategy leaves of its share goes to those after it.
    fixtures.seconds = any_file
                           ? kSubmissionGameSeconds
                           : std::max(seconds_left / static_cast<double>(able.size() - at), 0.2);
    const double seconds =
        SecondsToRun([&] { row = PlayFixtures(problem, *able[at], size, fixtures); });
    seconds_left -= seconds;
    if (file == nullptr || !row.failure.empty() || !fixtures.rehearsals) continue;
    fixtures.rehearsals =
        seconds < LongestRehearsedGame(size) * static_cast<double>(std::max<std::size_t>(
                                                   GamesPlayed(row), kSubmissionGames));
    if (!fixtures.rehearsals)
      Note("note: " + row.name + " thinks for long, so the adversary rehearses with nobody");
  }
  for (std::size_t at = 0; at < able.size(); ++at)
    PlayAdversary(problem, *able[at], fixtures.rehearsals, rows[first + at]);
}

}  // namespace

Fixtures FixturesFor(const Problem& problem, const ComparisonRequest& request) {
  const bool every_shape = request.shape == nullptr && request.given.empty();
  return {.shape = &ShapeCompared(problem, request),
          .seed = request.seed,
          .games = request.games,
          .games_per_shape = every_shape ? 10 : 0,
          .adversary = true,
          .rehearsals = request.rehearsals,
          .secret = SecretText(request.given)};
}

absl::StatusOr<ProblemResults> CompareGames(const Problem& problem,
                                            const ComparisonRequest& request) {
  ProblemResults results = BlankComparison(problem, request);
  GameResults& games = *results.interactive;
  const bool any_file = std::ranges::any_of(
      request.approaches, [&](const Approach* each) { return FileOf(request, *each) != nullptr; });
  if (any_file) RETURN_IF_ERROR(request.lineup->Qualify(request.sizes.back()));
  for (const std::size_t size : request.sizes)
    PlayAtSize(problem, request, size, any_file, games.measurements);
  for (const Approach* strategy : request.approaches) {
    if (request.sizes.front() > strategy->max_size) continue;
    games.points[strategy->name] = PointsOf(problem, *strategy, request.seed, games.measurements);
  }
  if (any_file) RETURN_IF_ERROR(request.lineup->MachineFault());
  return results;
}

}  // namespace digitlab
