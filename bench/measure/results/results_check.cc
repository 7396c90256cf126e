#include "bench/measure/results/results_check.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "bench/task/folder/problem_folder.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxListed = 32;  // Problems, shapes, targets.
constexpr std::size_t kMaxApproaches = 2000;
constexpr std::size_t kMaxNameLength = 40;
constexpr std::size_t kMaxLabelLength =
    500;  // An approach or a shape may be a file, with a recipe.
constexpr double kMaxPeakBytes = 1e13;

class Inspector {
 public:
  std::string Inspect(const Results& results) {
    Require(!results.problems.empty(), "it holds no problem");
    InRange("the number of problems", results.problems.size(), 1, kMaxListed);
    InRange("predicted_size", results.predicted_size.value_or(10), 10, 1e12);
    comparison_ = results.comparison;
    std::set<std::string> names;
    for (const ProblemResults& problem : results.problems) {
      Require(names.insert(problem.name).second, Printable(problem.name) + " appears twice");
      InspectProblem(problem);
    }
    return complaint_;
  }

 private:
  void Require(bool holds, const std::string& complaint) {
    if (!holds && complaint_.empty()) complaint_ = place_ + complaint;
  }

  template <typename Value>
  void InRange(const char* what, Value value, double low, double high) {
    const auto number = static_cast<double>(value);
    if (number >= low && number <= high) return;
    Require(false, absl::StrFormat("%s is %g, outside %g to %g", what, number, low, high));
  }

  void InspectName(const std::string& name, std::size_t longest = kMaxNameLength) {
    Require(!name.empty() && Printable(name, longest) == name,
            "the name '" + Printable(name, kMaxNameLength) + "' is empty, too long or unprintable");
  }

  void InspectSize(std::size_t size) {
    InRange("a size", size, 1, folder_ ? kMaxFolderSize : kMaxCount);
  }
  void InspectThreads(int count) { InRange("a count of threads", count, 1, 1e5); }
  void InspectQueries(int count) {
    InRange("a count of queries", count, folder_ ? 0 : 1,
            folder_ ? kMaxFolderSize : kMaxQueriesInProcess);
  }

  void InspectTiming(const Timing& timing) {
    for (const double seconds : {timing.low, timing.median, timing.high}) {
      InRange("a time in seconds", seconds, 1e-12, 1e6);
    }
    Require(timing.low <= timing.median && timing.median <= timing.high,
            "the median is not between low and high");
  }

  void InspectProblem(const ProblemResults& problem) {
    place_ = Printable(problem.name, kMaxNameLength) + ": ";
    folder_ = problem.folder;
    InspectName(problem.name);
    InspectName(problem.size_name);
    // The figures' files are named after it.
    const auto fits_file = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
    Require(std::ranges::all_of(problem.name, fits_file) && !problem.name.starts_with('-'),
            "a problem's name is made of letters, digits, - and _");
    InspectSize(problem.statement_size);
    InRange("the number of shapes", problem.shapes.size(), 1, kMaxListed);
    InRange("the number of approaches", problem.ladder.size(), 1, kMaxApproaches);
    shapes_.clear();
    approaches_.clear();
    rows_.clear();
    for (const std::string& shape : problem.shapes) Declare(shape, shapes_);
    for (const ListedApproach& listed : problem.ladder) {
      Declare(listed.name, approaches_);
      if (!listed.language.empty()) InspectName(listed.language);
      if (!listed.cost.empty()) InspectName(listed.cost, kMaxLabelLength);
    }
    Require(problem.batch.has_value() != problem.interactive.has_value(),
            "exactly one of batch and interactive should be set");
    if (problem.batch) InspectBatch(problem.name, *problem.batch);
    if (problem.interactive) InspectGames(problem.name, *problem.interactive);
  }

  void Declare(const std::string& name, std::set<std::string>& names) {
    InspectName(name, kMaxLabelLength);
    Require(names.insert(name).second, Printable(name) + " is listed twice");
  }

  void RequireListed(const std::string& name, const std::set<std::string>& names) {
    Require(names.contains(name), "'" + Printable(name, kMaxNameLength) + "' is not listed");
  }

  void EnterRow(const std::string& problem, const std::string& name, std::size_t size,
                const std::string& shape = "", Scope scope = Scope::kSolve) {
    place_ = absl::StrFormat("%s, %s at size %d: ", Printable(problem, kMaxNameLength),
                             Printable(name, kMaxNameLength), size);
    RequireListed(name, approaches_);
    InspectSize(size);
    Require(rows_.emplace(name, size, shape, scope).second, "it is measured twice");
  }

  // A row that is wrong has no figures.
  bool IsExcused(const auto& row) {
    Require(row.failure.empty() || comparison_, "only a comparison may hold a failure");
    return !row.failure.empty();
  }

  void InspectBatch(const std::string& problem, const BatchResults& batch) {
    if (!comparison_) RequireListed(batch.baseline, approaches_);
    InRange("memory_limit_bytes", batch.memory_limit_bytes.value_or(1), 1, kMaxPeakBytes);
    for (const std::size_t count :
         {batch.targets.size(), batch.io.size(), batch.processes.size(), batch.gauges.size()}) {
      InRange("the length of a list", count, 0, kMaxListed);
    }
    for (const SpeedTarget& target : batch.targets) {
      if (!target.approach.empty()) RequireListed(target.approach, approaches_);
      RequireListed(target.baseline, approaches_);
      InspectSize(target.size);
      for (const double ratio : {target.must, target.goal}) InRange("a target", ratio, 0, 1e9);
    }
    for (const Gauge& gauge : batch.gauges) InspectTiming(gauge.timing);
    for (const IoMeasurement& row : batch.io) {
      InspectName(row.name);
      for (const Timing& timing : {row.parse, row.print}) InspectTiming(timing);
    }
    for (const ProcessMeasurement& row : batch.processes) {
      InspectSize(row.size);
      InspectThreads(row.threads);
      InRange("peak_bytes", row.peak_bytes, 0, kMaxPeakBytes);
      for (const Timing& timing : {row.solve, row.baseline, row.solve_discarding,
                                   row.baseline_discarding, row.solve_tenth}) {
        InspectTiming(timing);
      }
    }
    for (const Measurement& row : batch.measurements) {
      EnterRow(problem, row.name, row.size, row.shape, row.scope);
      InspectMeasurement(row);
    }
    for (const Measurement& row : batch.scaling) {
      EnterRow(problem, row.name, row.size, "on " + Counted(row.threads, "thread"));
      InspectMeasurement(row);
    }
    for (const auto* rows : {&batch.startup, &batch.reading}) {
      for (const Measurement& row : *rows) {
        InspectName(row.name);
        InspectSize(row.size);
        InspectMeasurement(row);
      }
    }
  }

  void InspectMeasurement(const Measurement& row) {
    RequireListed(row.shape, shapes_);
    Require(row.name.ends_with(row.recipe.suffix), "its name does not end in its name_suffix");
    if (!IsExcused(row)) InspectTiming(row.timing);
    InspectThreads(row.threads);
    InRange("peak_bytes", row.peak_bytes, 0, kMaxPeakBytes);
  }

  void InspectGames(const std::string& problem, const GameResults& games) {
    InspectQueries(games.query_limit);
    for (const int bound : games.lower_bounds) InspectQueries(bound);
    for (const auto& [name, points] : games.points) {
      RequireListed(name, approaches_);
      InRange("a score", points, 0, games.max_points);
    }
    for (const GameMeasurement& row : games.measurements) {
      EnterRow(problem, row.name, row.size);
      if (IsExcused(row)) continue;
      Require(!row.games.empty() || row.summary, "it has no games");
      if (row.summary) {
        InspectQueries(row.summary->worst);
        InRange("a mean", row.summary->mean, 1, row.summary->worst);
      }
      for (const auto& [queries, count] : row.games) {
        InspectQueries(queries);
        InRange("a number of games", count, 1, 1e7);
      }
      for (const auto& [shape, queries] : row.shapes) {
        if (!comparison_) RequireListed(shape, shapes_);
        InspectQueries(queries);
      }
      InspectQueries(row.adversary.value_or(1));
      InspectQueries(row.proved_bound.value_or(1));
      for (const double bits : row.bits_left) InRange("bits_left", bits, 0, 1e6);
    }
  }

  bool comparison_ = false;
  bool folder_ = false;
  std::string place_;
  std::string complaint_;
  std::set<std::string> shapes_;
  std::set<std::string> approaches_;
  std::set<std::tuple<std::string, std::size_t, std::string, Scope>> rows_;
};

}  // namespace

std::string FindAbsurdValue(const Results& results) { return Inspector().Inspect(results); }

}  // namespace digitlab
