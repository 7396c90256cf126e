// The Google Benchmark program. Its cases come from the catalogs, as PROBLEM/APPROACH/SHAPE/SIZE.
#include <benchmark/benchmark.h>

#include <memory>
#include <set>

#include "approaches/problems.h"
#include "bench/measure/contenders/in_process.h"
#include "bench/measure/races/games.h"
#include "bench/measure/races/race.h"
#include "bench/measure/results/benchmark_output.h"
#include "bench/measure/results/machine.h"
#include "common/os/memory.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

constexpr std::size_t kLargestCase = 10'000'000;
constexpr double kCheckingSeconds = 0.1;

bool any_wrong = false;

void ReportWrong(benchmark::State& state, const std::string& failure) {
  any_wrong = true;
  // NOLINTNEXTLINE(readability-redundant-string-cstr): Google Benchmark 1.7 needs it.
  state.SkipWithError(failure.c_str());
}

// A case's name is this, a slash and its size.
std::string CaseFamily(const Problem& problem, const Approach& approach, const Shape& shape) {
  return problem.name + "/" + approach.name + "/" + shape.name;
}

// Google Benchmark calls a case many times over, and making and checking its inputs is slow.
struct LatestCase {
  std::string name;
  std::unique_ptr<InputPool> pool;
  absl::StatusOr<WarmedUp> warm;
  std::size_t next_input = 0;
};

void TimeSolving(benchmark::State& state, const Problem& problem, const Approach& approach,
                 const Shape& shape) {
  static LatestCase latest;
  const auto size = static_cast<std::size_t>(state.range(0));
  const std::string name = CaseFamily(problem, approach, shape);
  InProcess contender(problem, approach);
  if (latest.name != name || latest.pool->Size() != size) {
    latest.name = name;
    latest.pool = std::make_unique<InputPool>(problem, shape, size, 1);
    latest.next_input = 0;
    latest.warm = CheckInputs(contender, *latest.pool, kCheckingSeconds);
  }
  if (!latest.warm.ok()) return ReportWrong(state, Message(latest.warm.status()));
  const UseThreads so_many(contender.ThreadCount());
  RunCalls(contender.CallOn(*latest.pool), latest.warm->inputs, latest.next_input, state);
  state.SetItemsProcessed(state.iterations() * state.range(0));
  state.SetComplexityN(state.range(0));
  if (approach.threaded) state.counters[kThreadsCounter] = contender.ThreadCount();
  if (IsTextToText(approach)) return state.SetLabel(kTextLabel);
  state.counters["peak_bytes"] = static_cast<double>(latest.warm->peak_bytes);
}

// An iteration is a game, on the next of the secrets that `bench` and `compare` play.
void CountQueries(benchmark::State& state, const Problem& problem, const Approach& strategy,
                  const Shape& shape) {
  const Fixtures fixtures{
      .shape = &shape, .games = static_cast<int>(state.max_iterations), .seconds = 1e9};
  InProcess player(problem, strategy);
  GameMeasurement row;
  while (state.KeepRunningBatch(state.max_iterations))
    row = PlayFixtures(problem, player, state.range(0), fixtures);
  if (!row.failure.empty()) return ReportWrong(state, row.failure);
  state.SetItemsProcessed(state.iterations());
  state.counters["mean_queries"] = MeanQueries(row);
  state.counters["worst_queries"] = WorstSeen(row);
  if (row.proved_bound) state.counters["proved_bound"] = *row.proved_bound;
}

// The statement's limit, and the powers of ten. An approach with a largest size of its own takes
// seconds there, so it stops at a tenth of it.
std::set<std::size_t> SolvingSizes(const Problem& problem, const Approach& approach) {
  std::set<std::size_t> sizes = {problem.max_size};
  for (std::size_t size = 10; size <= std::min(kLargestCase, approach.max_size / 10); size *= 10)
    sizes.insert(size);
  return sizes;
}

std::set<std::size_t> PlayingSizes(const Problem& problem, const Approach& strategy) {
  std::set<std::size_t> sizes = {problem.min_size, std::min(problem.max_size, strategy.max_size)};
  for (const Subtask& subtask : SubtasksOf(problem)) sizes.insert(subtask.max_size);
  return sizes;
}

// The first shape gets every size, and the others the statement's limit.
void RegisterCases(const Problem& problem, auto run, auto sizes_for, bool fit_complexity) {
  for (const Approach& approach : problem.approaches) {
    for (const Shape& shape : problem.shapes) {
      const bool swept = &shape == &problem.shapes.front();
      std::set<std::size_t> sizes =
          swept ? sizes_for(problem, approach) : std::set{problem.max_size};
      sizes.erase(sizes.upper_bound(approach.max_size), sizes.end());
      if (sizes.empty()) continue;
      auto* family = benchmark::RegisterBenchmark(
          // NOLINTNEXTLINE(readability-redundant-string-cstr): Google Benchmark 1.7 needs it.
          CaseFamily(problem, approach, shape).c_str(),
          [&, run](benchmark::State& state) { run(state, problem, approach, shape); });
      for (const std::size_t size : sizes) family->Arg(static_cast<std::int64_t>(size));
      if (ThreadsUsed(approach) > 1) family->UseRealTime();
      if (fit_complexity && swept) family->Complexity();
    }
  }
}

}  // namespace
}  // namespace digitlab

// Its exit statuses are digitlab's: Google Benchmark's own is 0 whatever happens.
int main(int argc, char** argv) {
  using namespace digitlab;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  WarnIfUnoptimised();
  KeepFreedMemory();
  for (const auto& [key, value] : MachineContext(ThisMachine()))
    benchmark::AddCustomContext(key, value);
  for (const Problem& problem : AllProblems()) {
    if (problem.batch) {
      RegisterCases(problem, TimeSolving, SolvingSizes, /*fit_complexity=*/true);
    } else {
      RegisterCases(problem, CountQueries, PlayingSizes, /*fit_complexity=*/false);
    }
  }
  const std::size_t matched = benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  if (matched == 0)
    Note("A case is PROBLEM/APPROACH/SHAPE/SIZE; --benchmark_list_tests lists them.");
  if (matched == 0) return 2;
  return any_wrong ? 1 : 0;
}
