#include "bench/measure/sweep/game_steps.h"

#include <set>

#include "absl/strings/str_cat.h"
#include "bench/measure/contenders/in_process.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

// Every small size, where the exhaustive strategies live; the end of each subtask; then even steps.
std::set<std::size_t> GameSizes(const Problem& problem, const Budget& budget) {
  std::set<std::size_t> sizes = {problem.max_size};
  for (std::size_t size = problem.min_size; size < problem.max_size; ++size) {
    if (size <= kSmallGameSize || size % budget.game_size_step == 0) sizes.insert(size);
  }
  for (const Subtask& subtask : SubtasksOf(problem)) sizes.insert(subtask.max_size);
  return sizes;
}

absl::Status PlayAllAt(const Problem& problem, std::size_t size, Fixtures fixtures,
                       GameResults& results) {
  fixtures.shape = &problem.shapes.front();
  for (const Approach& strategy : problem.approaches) {
    if (size > strategy.max_size) continue;
    InProcess player(problem, strategy);
    GameMeasurement row = PlayFixtures(problem, player, size, fixtures);
    if (!row.failure.empty()) return WrongAnswer(row.name + " is wrong: " + row.failure);
    results.measurements.push_back(std::move(row));
    results.points[strategy.name] = SubtaskPoints(problem, strategy.name, results.measurements);
  }
  return absl::OkStatus();
}

}  // namespace

std::vector<Step> GameSteps(const Problem& problem, const Budget& budget, GameResults& results) {
  std::vector<Step> steps;
  for (const std::size_t size : GameSizes(problem, budget)) {
    const Fixtures& fixtures =
        size == problem.max_size ? budget.headline_games : budget.sweep_games;
    steps.push_back({absl::StrCat(problem.size_name, " = ", size),
                     [&, size, fixtures] { return PlayAllAt(problem, size, fixtures, results); }});
  }
  return steps;
}

}  // namespace digitlab
