#include <algorithm>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/timing/timer.h"
#include "common/os/terminal.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

constexpr double kCompareGameSeconds = 2.8;  // Shared among the strategies.

// Points are won on secrets of every subtask's size, whatever size is being compared.
int PointsOf(const Problem& problem, Contender& strategy, std::uint64_t seed,
             std::vector<GameMeasurement> rows) {
  const Fixtures fixtures = {.shape = &problem.shapes.front(),
                             .seed = seed,
                             .games = 20,
                             .seconds = 0.02,
                             .games_per_shape = 2};
  for (const Subtask& subtask : SubtasksOf(problem)) {
    if (subtask.max_size > strategy.MaxSize()) continue;
    rows.push_back(PlayFixtures(problem, strategy, subtask.max_size, fixtures));
  }
  return SubtaskPoints(problem, strategy.Name(), rows);
}

// In seconds. The adversary may try a thousand short games, or a few hundred long ones.
double LongestRehearsedGame(std::size_t size) { return 0.005 + 0.0003 * static_cast<double>(size); }

bool IsAFile(const Contender* contender) { return !contender->Billed().ours; }

// Everyone meets the same adversary, so one file that is too slow to rehearse with decides for all.
void PlayAtSize(const Comparison& comparison, Fixtures fixtures, std::size_t size,
                std::vector<GameMeasurement>& rows) {
  const Problem& problem = comparison.problem;
  const Contenders able = comparison.MeantFor(size);
  const bool any_file = std::ranges::any_of(comparison.contenders, IsAFile);
  fixtures.adversary = false;
  if (any_file) fixtures.games = std::min(fixtures.games, kSubmissionGames);
  const std::size_t first = rows.size();
  double seconds_left = kCompareGameSeconds;
  for (std::size_t at = 0; at < able.size(); ++at) {
    GameMeasurement& row = rows.emplace_back(GameMeasurement{able[at]->Name(), size});
    row.failure = Message(able[at]->Fault());
    if (!row.failure.empty()) continue;
    // What a quick strategy leaves of its share goes to those after it.
    fixtures.seconds = any_file
                           ? kSubmissionGameSeconds
                           : std::max(seconds_left / static_cast<double>(able.size() - at), 0.2);
    const double seconds =
        SecondsToRun([&] { row = PlayFixtures(problem, *able[at], size, fixtures); });
    seconds_left -= seconds;
    if (!IsAFile(able[at]) || !row.failure.empty() || !fixtures.rehearsals) continue;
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

absl::StatusOr<ProblemResults> CompareGames(const Comparison& comparison,
                                            const Fixtures& fixtures) {
  const std::vector<std::size_t>& sizes = comparison.request.sizes;
  ProblemResults results = comparison.Blank();
  GameResults& games = *results.interactive;
  RETURN_IF_ERROR(QualifyAll(comparison.contenders, sizes.back()));
  for (const std::size_t size : sizes) PlayAtSize(comparison, fixtures, size, games.measurements);
  for (Contender* strategy : comparison.contenders) {
    if (sizes.front() > strategy->MaxSize()) continue;
    games.points[strategy->Name()] =
        PointsOf(comparison.problem, *strategy, fixtures.seed, games.measurements);
  }
  RETURN_IF_ERROR(MachineFault(comparison.contenders));
  return results;
}

}  // namespace digitlab
