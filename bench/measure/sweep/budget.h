// What each level of effort spends its time on.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "bench/measure/races/games.h"
#include "bench/measure/timing/timer.h"
#include "common/model/results.h"

namespace digitlab {

struct Budget {
  std::vector<std::size_t> sizes;  // The statement's limit is always added.
  Pace headline;                   // At the statement's limit. It sets the number of rounds.
  Pace sweep;                      // Everywhere else.
  double slow_solve = 0;           // Past this many seconds, only at the powers of ten.
  double too_slow_solve = 0;       // Past this, only where a headline or a target needs it.
  bool targets = false;            // Whether to measure every speed target, at any cost.

  std::size_t game_size_step = 1;
  Fixtures headline_games;
  Fixtures sweep_games;
};

Budget BudgetFor(Effort effort);

// A piece of a run, which the progress bar names. It keeps a reference to the results it adds to.
struct Step {
  std::string what;
  std::function<absl::Status()> run;
};

}  // namespace digitlab
