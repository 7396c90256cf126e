// Timing several pieces of work fairly against each other, with Google Benchmark.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "common/results.h"

namespace digitlab {

// How much time a race spends on each runner.
struct Pace {
  int repetitions = 1;
  int min_repetitions = 1;      // For a runner that `seconds_each` cannot pay in full.
  double slice_seconds = 0;     // A repetition repeats the work for about this long.
  double seconds_each = 0;      // For all of a runner's repetitions.
  double checking_seconds = 0;  // For checking its answers: it is timed on those inputs only.
};

struct Job {
  std::function<void(std::size_t input)> run;
  std::size_t inputs = 1;  // `run` gets 0, 1, and so on below this, round and round.
  double rough_seconds = 0;
};

// The jobs take turns, a repetition each, so that a busy spell falls on all of them alike.
std::vector<Timing> TimeInTurns(const std::vector<Job>& jobs, const Pace& pace);

// The median, and the range without the fastest and the slowest quarter. `seconds` is not empty.
Timing Summarise(std::vector<double> seconds);

// By the wall clock.
double SecondsToRun(const std::function<void()>& run);

}  // namespace digitlab
