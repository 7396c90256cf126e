#include "bench/measure/timing/timer.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <map>
#include <stdexcept>

#include "absl/cleanup/cleanup.h"
#include "common/os/parallel.h"

namespace digitlab {
namespace {

constexpr double kShortestTime = 1e-10;
constexpr double kDroppedOut = 1e18;  // A time that no job takes.

// CPU time leaves out the moments when another program had the core, but some virtual machines
// count it only in steps of milliseconds.
bool CpuClockIsFine() {
  static const bool fine = [] {
    const std::clock_t start = std::clock();
    std::clock_t now = start;
    while (now == start && now != -1) now = std::clock();
    return now != -1 && now - start < CLOCKS_PER_SEC / 2000;
  }();
  return fine;
}

thread_local double charged_seconds = 0;

// Keeps what each benchmark's run took, in the order in which they were registered.
class SecondsReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      const bool by_cpu = run.run_name.time_type.empty() && CpuClockIsFine();
      seconds_[run.family_index] = by_cpu ? run.cpu_accumulated_time : run.real_accumulated_time;
    }
  }

  double Seconds(std::int64_t benchmark) const {
    if (seconds_.contains(benchmark)) return seconds_.at(benchmark);
    throw std::runtime_error("Google Benchmark timed nothing; is a BENCHMARK_ variable set?");
  }

 private:
  std::map<std::int64_t, double> seconds_;
};

}  // namespace

void RunJob(const Job& job, std::size_t& input, benchmark::State& state) {
  if (job.run_elsewhere) {
    while (state.KeepRunningBatch(state.max_iterations)) {
      state.SetIterationTime(job.run_elsewhere(input, state.max_iterations).value_or(kDroppedOut));
      input = (input + state.max_iterations) % job.inputs;
    }
    return;
  }
  const UseThreads threads(job.threads);
  const auto run_next = [&] {
    job.run(input);
    if (++input == job.inputs) input = 0;
  };
  // The other jobs have had the caches since its last turn, which a short run would feel.
  if (state.max_iterations > 1) run_next();
  for ([[maybe_unused]] auto iteration : state) run_next();
}

void Timetable::Add(Job job, const Pace& pace, Timing& timing) {
  const double rough = std::max(job.rough_seconds, 1e-8);
  const double affordable = pace.seconds_each / std::max(rough, pace.slice_seconds);
  const double repetitions = std::clamp<double>(affordable, pace.min_repetitions, pace.repetitions);
  turns_.push_back(
      {std::move(job), &timing, std::min(static_cast<int>(repetitions), rounds_),
       std::max<std::int64_t>(std::llround(std::ceil(pace.slice_seconds / rough)), 1)});
}

void Timetable::RunRound(int round) {
  std::vector<Turn*> due;
  const absl::Cleanup clear = [] { benchmark::ClearRegisteredBenchmarks(); };
  for (Turn& turn : turns_) {
    // A job with fewer repetitions than there are rounds has them spread evenly.
    if (round * turn.repetitions % rounds_ >= turn.repetitions) continue;
    due.push_back(&turn);
    auto* slice = benchmark::RegisterBenchmark(
        // NOLINTNEXTLINE(readability-redundant-string-cstr): Google Benchmark 1.7 needs it.
        turn.job.name.c_str(),
        [&turn](benchmark::State& state) { RunJob(turn.job, turn.next_input, state); });
    slice->Iterations(turn.iterations)->Repetitions(1);
    if (turn.job.run_elsewhere) slice->UseManualTime();
    if (turn.job.threads > 1) slice->UseRealTime();
  }
  if (due.empty()) return;
  SecondsReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  for (std::int64_t at = 0; Turn * turn : due) {
    const double seconds = reporter.Seconds(at++);
    if (seconds == kDroppedOut) {
      turn->repetitions = 0;
      continue;
    }
    turn->seconds.push_back(
        std::max(seconds / static_cast<double>(turn->iterations), kShortestTime));
    *turn->timing = Summarise(turn->seconds);
  }
}

void Timetable::RunAllRounds(const std::function<void(int round)>& starting) {
  for (int round = 0; round < rounds_; ++round) {
    if (starting) starting(round);
    RunRound(round);
  }
}

Timing Summarise(std::vector<double> seconds) {
  std::ranges::sort(seconds);
  const std::size_t count = seconds.size();
  return {.median = (seconds[(count - 1) / 2] + seconds[count / 2]) / 2,
          .low = seconds[count / 4],
          .high = seconds[count - 1 - count / 4],
          .repetitions = static_cast<int>(count)};
}

double SecondsToRun(const std::function<void()>& run) {
  const double charged_before = charged_seconds;
  const std::clock_t cpu_start = std::clock();
  const auto start = std::chrono::steady_clock::now();
  run();
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  // The CPU clock counts whole microseconds, so the wall clock is the better one for a short run.
  const double cpu = static_cast<double>(std::clock() - cpu_start + 1) / CLOCKS_PER_SEC;
  return CpuClockIsFine() ? std::min(wall.count(), cpu + charged_seconds - charged_before)
                          : wall.count();
}

void ChargeSeconds(double seconds) { charged_seconds += seconds; }

}  // namespace digitlab
