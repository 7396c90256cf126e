#include "bench/measure/results/benchmark_output.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "approaches/problems.h"
#include "bench/measure/results/blank_results.h"
#include "bench/measure/results/results_json.h"
#include "bench/measure/timing/timer.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using nlohmann::json;
using Repetitions = std::vector<const json*>;

// By the case's name. Where only aggregates were kept, the median stands for them all.
std::map<std::string, Repetitions> RepetitionsByCase(const json& rows) {
  std::map<std::string, Repetitions> cases;
  for (const json& row : rows) {
    if (row.value("error_occurred", false)) continue;
    const std::string name = row.at("run_name");
    const bool stands_in = row.value("aggregate_name", "") == "median" && !cases.contains(name);
    if (row.at("run_type") == "iteration" || stands_in) cases[name].push_back(&row);
  }
  return cases;
}

double CaseSeconds(const json& row, int threads) {
  const std::string unit = row.at("time_unit");
  const double time = row.at(threads > 1 ? "real_time" : "cpu_time");
  if (unit == "ns") return time * 1e-9;
  if (unit == "us") return time * 1e-6;
  if (unit == "ms") return time * 1e-3;
  return unit == "s" ? time : 0;
}

// Counters are doubles. One that is out of range stays so, for FindAbsurdValue to name.
std::int64_t Counter(const json& row, const char* name) {
  return static_cast<std::int64_t>(std::clamp(row.value(name, 0.0), -1.0, 1e15));
}

int SmallCounter(const json& row, const char* name) {
  return static_cast<int>(std::min<std::int64_t>(Counter(row, name), 1'000'000'000));
}

void AddCase(ProblemResults& problem, Measurement named, const Repetitions& runs) {
  const json& first = *runs.front();
  if (problem.batch) {
    std::vector<double> seconds;
    if (first.contains(kThreadsCounter)) named.threads = SmallCounter(first, kThreadsCounter);
    for (const json* run : runs) seconds.push_back(CaseSeconds(*run, named.threads));
    named.scope = first.value("label", "") == kTextLabel ? Scope::kText : Scope::kSolve;
    named.timing = Summarise(seconds);
    named.peak_bytes = Counter(first, "peak_bytes");
    problem.batch->measurements.push_back(std::move(named));
  } else if (named.shape == problem.shapes.front()) {
    GameMeasurement& row =
        problem.interactive->measurements.emplace_back(GameMeasurement{named.name, named.size});
    // An aggregate's "iterations" are its repetitions, and say nothing of the games.
    row.summary = {
        first.at("run_type") == "iteration" ? first.at("iterations").get<std::size_t>() : 0,
        first.at("mean_queries"), SmallCounter(first, "worst_queries")};
    if (first.contains("proved_bound")) row.proved_bound = SmallCounter(first, "proved_bound");
  }
}

absl::StatusOr<Results> ResultsOf(const json& file) {
  const json& context = file.at("context");
  Results results{
      Effort::kGoogleBenchmark,
      {context.value("cpu", "unknown CPU"), context.value("num_cpus", 0),
       context.value("vectors", ""), context.value("compiler", ""), context.value("flags", ""),
       context.value("optimised", "") != "no", context.value("commit", "")}};
  for (const auto& [name, runs] : RepetitionsByCase(file.at("benchmarks"))) {
    const std::vector<std::string> parts = absl::StrSplit(name, '/');
    std::size_t size = 0;
    if (parts.size() < 4 || !absl::SimpleAtoi(parts[3], &size) || !FindProblem(parts[0]).ok()) {
      return BadInput("is not from ./run benchmarks: its case '" + Printable(name, 60) +
                      "' is not a PROBLEM/APPROACH/SHAPE/SIZE of ours");
    }
    // The names are sorted, so a problem's cases come together.
    if (results.problems.empty() || results.problems.back().name != parts[0]) {
      results.problems.push_back(BlankResults(**FindProblem(parts[0])));
    }
    ProblemResults& problem = results.problems.back();
    if (std::ranges::count(problem.ladder, parts[1], &ListedApproach::name) == 0)
      problem.ladder.push_back({parts[1]});
    AddCase(problem, {.name = parts[1], .shape = parts[2], .size = size}, runs);
  }
  if (results.problems.empty()) return BadInput("holds no case that ran");
  return results;
}

}  // namespace

std::map<std::string, std::string> MachineContext(const Machine& machine) {
  return {{"cpu", machine.cpu},
          {"vectors", machine.vectors},
          {"compiler", machine.compiler},
          {"flags", machine.flags},
          {"optimised", machine.optimised ? "yes" : "no"},
          {"commit", machine.commit}};
}

bool IsBenchmarkOutput(std::string_view text) {
  const std::size_t key = text.find('"');
  return key != std::string_view::npos && (text.substr(key).starts_with("\"context\"") ||
                                           text.substr(key).starts_with("\"benchmarks\""));
}

absl::StatusOr<Results> ResultsFromBenchmarkOutput(std::string_view text) {
  // The library writes these bare, which JSON does not allow.
  const std::string legal = absl::StrReplaceAll(std::string(text), {{": NaN", ": null"},
                                                                    {": -NaN", ": null"},
                                                                    {": Infinity", ": null"},
                                                                    {": -Infinity", ": null"}});
  return ConvertJson(legal, ResultsOf);
}

}  // namespace digitlab
