#include "bench/measure/timer.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <stdexcept>

namespace digitlab {
namespace {

constexpr double kShortestTime = 1e-10;

// CPU time leaves out the moments when another program had the core, but some virtual machines
// count it only in steps of milliseconds.
bool CpuClockIsFine() {
  const std::clock_t start = std::clock();
  std::clock_t now = start;
  while (now == start && now != -1) now = std::clock();
  return now != -1 && now - start < CLOCKS_PER_SEC / 2000;
}

class SecondsReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    static const bool use_cpu_time = CpuClockIsFine();
    for (const Run& run : runs) {
      const double total = use_cpu_time ? run.cpu_accumulated_time : run.real_accumulated_time;
      seconds_[std::stoul(run.run_name.function_name)].push_back(
          std::max(total / static_cast<double>(run.iterations), kShortestTime));
    }
  }

  const std::vector<double>& SecondsOf(std::size_t job) const {
    if (!seconds_.contains(job)) throw std::runtime_error("Google Benchmark ran nothing");
    return seconds_.at(job);
  }

 private:
  std::map<std::size_t, std::vector<double>> seconds_;
};

int RepetitionsFor(const Job& job, const Pace& pace) {
  const double affordable = pace.seconds_each / std::max(job.rough_seconds, pace.slice_seconds);
  return static_cast<int>(std::clamp<double>(affordable, pace.min_repetitions, pace.repetitions));
}

void RegisterSlice(std::size_t number, const Job& job, std::size_t& input, const Pace& pace) {
  const auto slice = [&job, &input](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
      job.run(input);
      if (++input == job.inputs) input = 0;
    }
  };
  const double iterations = std::ceil(pace.slice_seconds / std::max(job.rough_seconds, 1e-8));
  benchmark::RegisterBenchmark(std::to_string(number).c_str(), slice)
      ->Iterations(std::max<benchmark::IterationCount>(std::llround(iterations), 1))
      ->Repetitions(1);
}

}  // namespace

std::vector<Timing> TimeInTurns(const std::vector<Job>& jobs, const Pace& pace) {
  if (jobs.empty()) return {};
  std::vector<std::size_t> next_input(jobs.size());
  for (int round = 0; round < pace.repetitions; ++round) {
    for (std::size_t at = 0; at < jobs.size(); ++at) {
      // A job with fewer repetitions has them spread evenly over the rounds.
      const int repetitions = RepetitionsFor(jobs[at], pace);
      if (round * repetitions % pace.repetitions >= repetitions) continue;
      RegisterSlice(at, jobs[at], next_input[at], pace);
    }
  }
  SecondsReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  benchmark::ClearRegisteredBenchmarks();

  std::vector<Timing> timings;
  timings.reserve(jobs.size());
  for (std::size_t at = 0; at < jobs.size(); ++at) {
    timings.push_back(Summarise(reporter.SecondsOf(at)));
  }
  return timings;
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
  const auto start = std::chrono::steady_clock::now();
  run();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace digitlab
