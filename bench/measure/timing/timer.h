// Timing several pieces of work fairly against each other, with Google Benchmark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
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

struct Job {
  std::function<void(std::size_t input)> run;
  std::size_t inputs = 1;  // `run` gets 0, 1, and so on below this, round and round.
  double rough_seconds = 0;
  std::string name = "job";
  // In place of `run`, for work in another process: does it so many times, from this input on, and
  // returns the seconds that they took there. A job that returns nothing has no further turns.
  std::function<std::optional<double>(std::size_t input, std::int64_t times)> run_elsewhere;
  int threads = 1;  // How many `run` may use. With more than one, it is timed by the wall clock.
};

// The body of a Google Benchmark. It starts at `input`, and leaves it at the next one.
void RunJob(const Job& job, std::size_t& input, benchmark::State& state);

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
    std::int64_t iterations = 1;  // In one repetition.
    std::size_t next_input = 0;
    std::vector<double> seconds = {};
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
