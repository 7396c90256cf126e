// Timing several pieces of work fairly against each other, with Google Benchmark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "common/model/results.h"

namespace benchmark {
class State;
}  // namespace benchmark

namespace digitlab {

// How much time a race spends on each job.
struct Pace {
  int repetitions = 1;
  int min_repetitions = 1;      // For a job that `seconds_each` cannot pay in full.
  double slice_seconds = 0;     // A repetition repeats the work for about this long.
  double seconds_each = 0;      // For all of a job's repetitions.
  double checking_seconds = 0;  // For checking its answers: it is timed on those inputs only.
};

// A batch of calls, which go round the first `inputs` inputs, starting at `first`.
struct Calls {
  std::size_t first = 0;
  std::int64_t count = 1;
  std::size_t inputs = 1;
};

using Call = std::function<void(std::size_t input)>;

// The seconds that the calls take in this process: by the wall clock if they may use several
// threads, and otherwise by the CPU's.
double TimeCalls(const Call& call, const Calls& calls, int threads = 1);

// The body of a Google Benchmark. It starts at `input`, and leaves it at the next one.
void RunCalls(const Call& call, std::size_t inputs, std::size_t& input, benchmark::State& state);

struct Job {
  // The seconds that the calls took. A job that returns nothing has no further turns.
  std::function<std::optional<double>(const Calls& calls)> time;
  std::size_t inputs = 1;
  double rough_seconds = 0;  // For one call.
};

// Jobs that take turns, a repetition each in a round, so that a busy spell falls on all of them
// alike, and shows as spread rather than as a step in one curve.
class Timetable {
 public:
  explicit Timetable(int rounds) : rounds_(rounds) {}

  // `timing` is kept up to date, round by round.
  void Add(Job job, const Pace& pace, Timing& timing);

  void RunRound(int round);
  void RunAllRounds(const std::function<void(int round)>& starting = nullptr);

 private:
  struct Turn {
    Job job;
    Timing* timing = nullptr;
    int repetitions = 1;
    Calls next;
    std::vector<double> seconds;
  };

  int rounds_;
  std::vector<Turn> turns_;
};

// The median, and the range without the fastest and the slowest quarter. `seconds` is not empty.
Timing Summarise(std::vector<double> seconds);

// For pacing only: a single run, without the moments when another program had the core.
double SecondsToRun(const std::function<void()>& run);

// Adds CPU time that another process spent for us to the SecondsToRun in progress.
void ChargeSeconds(double seconds);

}  // namespace digitlab
