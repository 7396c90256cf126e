#include "bench/measure/timing/timer.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <map>
#include <stdexcept>

#include "absl/cleanup/cleanup.h"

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

// Keeps the seconds of one iteration of each benchmark, by its name.
class SecondsReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      const double total = CpuClockIsFine() ? run.cpu_accumulated_time : run.real_accumulated_time;
      seconds_[run.run_name.function_name] =
          std::max(total / static_cast<double>(run.iterations), kShortestTime);
    }
  }

  const std::map<std::string, double>& Seconds() const { return seconds_; }

 private:
  std::map<std::string, double> seconds_;
};

void RegisterSlice(const std::string& name, const Job& job, std::int64_t iterations,
                   std::size_t& input) {
  const auto slice = [&job, iterations, &input](benchmark::State& state) {
    const auto run_next = [&] {
      job.run(input);
      if (++input == job.inputs) input = 0;
    };
    // The other jobs have had the caches since its last turn, which a short run would feel.
    if (iterations > 1) run_next();
    for ([[maybe_unused]] auto iteration : state) run_next();
  };
  benchmark::RegisterBenchmark(name.c_str(), slice)->Iterations(iterations)->Repetitions(1);
}

}  // namespace

void Timetable::Add(Job job, const Pace& pace, Timing& timing) {
  const double rough = std::max(job.rough_seconds, 1e-8);
  const double affordable = pace.seconds_each / std::max(rough, pace.slice_seconds);
  const double repetitions = std::clamp<double>(affordable, pace.min_repetitions, pace.repetitions);
  turns_.push_back(
      {std::move(job), &timing, std::min(static_cast<int>(repetitions), rounds_),
       std::max<std::int64_t>(std::llround(std::ceil(pace.slice_seconds / rough)), 1)});
}

void Timetable::RunRound(int round) {
  std::map<std::string, Turn*> due;
  for (Turn& turn : turns_) {
    // A job with fewer repetitions than there are rounds has them spread evenly.
    if (round * turn.repetitions % rounds_ >= turn.repetitions) continue;
    const std::string name = std::to_string(due.size());
    due[name] = &turn;
    RegisterSlice(name, turn.job, turn.iterations, turn.next_input);
  }
  if (due.empty()) return;
  const absl::Cleanup clear = [] { benchmark::ClearRegisteredBenchmarks(); };
  SecondsReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  for (const auto& [name, turn] : due) {
    if (!reporter.Seconds().contains(name)) {
      throw std::runtime_error("Google Benchmark timed nothing; is a BENCHMARK_ variable set?");
    }
    turn->seconds.push_back(reporter.Seconds().at(name));
    *turn->timing = Summarise(turn->seconds);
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
  const std::clock_t cpu_start = std::clock();
  const auto start = std::chrono::steady_clock::now();
  run();
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  // The CPU clock counts whole microseconds, so the wall clock is the better one for a short run.
  const double cpu = static_cast<double>(std::clock() - cpu_start + 1) / CLOCKS_PER_SEC;
  return CpuClockIsFine() ? std::min(wall.count(), cpu) : wall.count();
}

}  // namespace digitlab
