#include "bench/measure/comparison.h"

#include <algorithm>
#include <filesystem>

#include "bench/measure/games.h"
#include "bench/measure/results/blank_results.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/timing/race.h"
#include "common/io/number_reader.h"
#include "common/io/secret_reader.h"
#include "common/os/files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr Pace kComparePace = {.repetitions = 21,
                               .min_repetitions = 3,
                               .slice_seconds = 0.005,
                               .seconds_each = 0.4,
                               .checking_seconds = 0.1};
constexpr double kCompareGameSeconds = 2.8;  // Shared among the strategies.

std::vector<const Approach*> MeantFor(const Problem& problem, const ComparisonRequest& request,
                                      std::size_t size) {
  std::vector<const Approach*> able;
  for (const Approach* approach : request.approaches) {
    if (size <= approach->max_size) {
      able.push_back(approach);
      continue;
    }
    Note("note: " + approach->name + " is left out at " + problem.size_name + " = " +
         WithCommas(size) + ": it is meant for up to " + WithCommas(approach->max_size));
  }
  return able;
}

absl::Status CheckAnyoneRuns(const Problem& problem, const ComparisonRequest& request,
                             std::size_t size) {
  return CheckSize(problem, *std::ranges::max(request.approaches, {}, &Approach::max_size), size);
}

std::string InputName(const std::string& file) {
  return file == "-" ? "standard input"
                     : Printable(std::filesystem::path(file).filename().string());
}

void RacePools(const Problem& problem, const ComparisonRequest& request,
               std::vector<InputPool> pools, ProblemResults& results) {
  results.shapes = {pools.front().ShapeName()};
  Race race(problem, kComparePace.repetitions);
  // Within ten times the statement's limit it is over too soon to need a progress bar.
  std::optional<Progress> progress;
  if (pools.back().Size() > 10 * problem.max_size) {
    progress.emplace("compare", pools.size() + kComparePace.repetitions);
  }
  for (InputPool& pool : pools) {
    if (progress) progress->Step("checking " + problem.size_name + " = " + WithCommas(pool.Size()));
    const std::vector<const Approach*> able = MeantFor(problem, request, pool.Size());
    // Nobody expects a huge size to be quick, and three repetitions would leave it to luck.
    Pace pace = kComparePace;
    if (pool.Size() > 1'000'000) pace.seconds_each = 3;
    race.Enter(able, Scope::kSolve, pool, pace);
    if (std::ranges::any_of(able, [](const Approach* each) { return IsTextToText(*each); })) {
      race.Enter(able, Scope::kText, pool, pace);
    }
  }
  for (int round = 0; round < kComparePace.repetitions; ++round) {
    if (progress) progress->Step("timing, round " + std::to_string(round + 1));
    race.Turns().RunRound(round);
  }
  results.batch->measurements.assign(race.Rows().begin(), race.Rows().end());
}

absl::Status CompareOnFile(const Problem& problem, const ComparisonRequest& request,
                           ProblemResults& results) {
  ASSIGN_OR_RETURN(ParsedInput parsed, ReadNumbersFile(request.input_file, problem.batch->relaxed));
  RETURN_IF_ERROR(CheckAnyoneRuns(problem, request, parsed.numbers.size()));
  if (!parsed.note.empty()) Note(parsed.note);
  if (parsed.numbers.size() < kNumbersInPool) {
    Note("note: a CPU learns the branches of one small input, so these times may be flattering");
  }
  std::vector<InputPool> pools;
  pools.emplace_back(problem, std::move(parsed.numbers), InputName(request.input_file));
  RacePools(problem, request, std::move(pools), results);
  return absl::OkStatus();
}

// Points are won on secrets of every subtask's size, whatever size is being compared.
int PointsOf(const Problem& problem, const Approach& strategy, const Fixtures& compared,
             const std::vector<GameMeasurement>& played) {
  const Fixtures fixtures = {.shape = &problem.shapes.front(),
                             .seed = compared.seed,
                             .games = 20,
                             .seconds = 0.02,
                             .games_per_shape = 2};
  std::vector<GameMeasurement> rows = played;
  for (const Subtask& subtask : problem.interactive->subtasks) {
    if (std::cmp_greater(subtask.max_size, strategy.max_size)) continue;
    rows.push_back(PlayFixtures(problem, strategy, subtask.max_size, fixtures));
  }
  return SubtaskPoints(*problem.interactive, strategy.name, rows);
}

absl::Status CompareGames(const Problem& problem, ComparisonRequest request,
                          ProblemResults& results) {
  Fixtures fixtures = {.shape = request.shape != nullptr ? request.shape : &problem.shapes.front(),
                       .seed = request.seed,
                       .games = request.games,
                       .games_per_shape = request.shape != nullptr ? 0 : 10,
                       .adversary = true};
  results.shapes = {fixtures.shape->name};
  if (!request.input_file.empty()) {
    ASSIGN_OR_RETURN(fixtures.secret, ReadSecret(problem, request.input_file));
    RETURN_IF_ERROR(CheckAnyoneRuns(problem, request, fixtures.secret.size()));
    fixtures.games_per_shape = 0;
    request.sizes = {fixtures.secret.size()};
    results.shapes = {InputName(request.input_file)};
  }
  GameResults& games = *results.interactive;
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
    games.points[strategy->name] = PointsOf(problem, *strategy, fixtures, games.measurements);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<ProblemResults> Compare(const Problem& problem, const ComparisonRequest& request) {
  ProblemResults results = BlankResults(problem);
  if (request.input_file.empty()) {
    RETURN_IF_ERROR(CheckAnyoneRuns(problem, request, request.sizes.front()));
  }
  if (problem.interactive) {
    RETURN_IF_ERROR(CompareGames(problem, request, results));
    return results;
  }
  WarnIfUnoptimised();
  if (!request.input_file.empty()) {
    RETURN_IF_ERROR(CompareOnFile(problem, request, results));
    return results;
  }
  const Shape& shape = request.shape != nullptr ? *request.shape : problem.shapes.front();
  std::vector<InputPool> pools;
  pools.reserve(request.sizes.size());
  for (const std::size_t size : request.sizes)
    pools.emplace_back(problem, shape, size, request.seed);
  RacePools(problem, request, std::move(pools), results);
  return results;
}

}  // namespace digitlab
