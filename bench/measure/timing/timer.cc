#include "bench/measure/timing/timer.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <stdexcept>

#include "absl/cleanup/cleanup.h"
#include "common/os/parallel.h"

namespace digitlab {
namespace {

constexpr double kShortestTime = 1e-10;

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

class SecondsReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      const bool by_cpu = run.run_name.time_type.empty() && CpuClockIsFine();
      seconds_ = by_cpu ? run.cpu_accumulated_time : run.real_accumulated_time;
    }
  }

  double Seconds() const {
    if (seconds_) return *seconds_;
    throw std::runtime_error("Google Benchmark timed nothing; is a BENCHMARK_ variable set?");
  }

 private:
  std::optional<double> seconds_;
};

}  // namespace

void RunCalls(const Call& call, std::size_t inputs, std::size_t& input, benchmark::State& state) {
  const auto call_next = [&] {
    call(input);
    if (++input == inputs) input = 0;
  };
  // The other jobs have had the caches since its last turn, which a short run would feel.
  if (state.max_iterations > 1) call_next();
  for ([[maybe_unused]] auto iteration : state) call_next();
}

double TimeCalls(const Call& call, const Calls& calls, int threads) {
  const UseThreads so_many(threads);
  const absl::Cleanup clear = [] { benchmark::ClearRegisteredBenchmarks(); };
  auto* slice = benchmark::RegisterBenchmark("calls", [&](benchmark::State& state) {
    std::size_t input = calls.first;
    RunCalls(call, calls.inputs, input, state);
  });
  slice->Iterations(calls.count)->Repetitions(1);
  if (threads > 1) slice->UseRealTime();
  SecondsReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  return reporter.Seconds();
}

void Timetable::Add(Job job, const Pace& pace, Timing& timing) {
  const double rough = std::max(job.rough_seconds, 1e-8);
  const double affordable = pace.seconds_each / std::max(rough, pace.slice_seconds);
  const double repetitions = std::clamp<double>(affordable, pace.min_repetitions, pace.repetitions);
  const Calls calls{
      .count = std::max<std::int64_t>(std::llround(std::ceil(pace.slice_seconds / rough)), 1),
      .inputs = job.inputs};
  turns_.push_back(
      {std::move(job), &timing, std::min(static_cast<int>(repetitions), rounds_), calls});
}

void Timetable::RunRound(int round) {
  for (auto& [job, timing, repetitions, next, times] : turns_) {
    // A job with fewer repetitions than there are rounds has them spread evenly.
    if (round * repetitions % rounds_ >= repetitions) continue;
    const std::optional<double> seconds = job.time(next);
    if (!seconds) {
      repetitions = 0;
      continue;
    }
    next.first = (next.first + next.count) % next.inputs;
    times.push_back(std::max(*seconds / static_cast<double>(next.count), kShortestTime));
    *timing = Summarise(times);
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
