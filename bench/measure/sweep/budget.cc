#include "bench/measure/sweep/budget.h"

namespace digitlab {
namespace {

// From 10 to `last`: these tenths of each power of ten.
std::vector<std::size_t> SizeSeries(const std::vector<std::size_t>& tenths, std::size_t last) {
  std::vector<std::size_t> sizes;
  for (std::size_t power = 10; power < last; power *= 10) {
    for (const std::size_t tenth : tenths) sizes.push_back(power * tenth / 10);
  }
  sizes.push_back(last);
  return sizes;
}

Budget SmokeBudget() {
  const Pace pace{.repetitions = 1, .slice_seconds = 1e-4};
  return {.sizes = {100, 1000, 10'000},
          .headline = pace,
          .sweep = pace,
          .slow_solve = 0.01,
          .too_slow_solve = 0.01,
          .game_size_step = 50,
          .headline_games = {.games = 10,
                             .seconds = 0.02,
                             .games_per_shape = 1,
                             .games_with_bits = 1,
                             .adversary = true,
                             .rehearsals = false},
          .sweep_games = {.games = 2}};
}

Budget QuickBudget() {
  return {.sizes = SizeSeries({10, 20, 50}, 1'000'000),
          .headline = {15, 3, 0.005, 0.6, 0.1},
          .sweep = {7, 3, 0.002, 0.1, 0.02},
          .slow_solve = 0.12,
          .too_slow_solve = 0.6,
          .game_size_step = 10,
          .headline_games = {.games = 500,
                             .seconds = 1,
                             .games_per_shape = 10,
                             .games_with_bits = 20,
                             .adversary = true},
          .sweep_games = {.games = 100, .seconds = 0.05, .games_per_shape = 2, .adversary = true}};
}

Budget FullBudget() {
  std::vector<std::size_t> sizes = SizeSeries({10, 15, 20, 30, 50, 70}, 1'000'000);
  sizes.insert(sizes.end(), {2'000'000, 3'000'000, 5'000'000, 10'000'000});
  return {.sizes = sizes,
          .headline = {31, 5, 0.01, 1, 0.2},
          .sweep = {11, 3, 0.004, 0.25, 0.03},
          .slow_solve = 1,
          .too_slow_solve = 4,
          .targets = true,
          .game_size_step = 5,
          .headline_games = {.games = 2000,
                             .seconds = 60,
                             .games_per_shape = 50,
                             .games_with_bits = 100,
                             .adversary = true},
          .sweep_games = {.games = 500, .seconds = 0.15, .games_per_shape = 5, .adversary = true}};
}

}  // namespace

Budget BudgetFor(Effort effort) {
  if (effort == Effort::kSmoke) return SmokeBudget();
  return effort == Effort::kQuick ? QuickBudget() : FullBudget();
}

}  // namespace digitlab
