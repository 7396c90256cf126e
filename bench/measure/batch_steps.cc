#include "bench/measure/batch_steps.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "bench/measure/io_race.h"
#include "bench/measure/process_race.h"
#include "bench/measure/race.h"
#include "common/process.h"
#include "common/terminal.h"
#include "common/text_format.h"

namespace digitlab {
namespace {

constexpr std::uint64_t kBenchSeed = 1;

// What one solve should take, from the sweep so far: going down, no more than at the last size;
// going up, on along the slope of the last two.
double ExpectedSeconds(const std::vector<Measurement>& rows, const Measurement& wanted) {
  std::map<std::size_t, double> known;
  for (const Measurement& row : rows) {
    if (row.name == wanted.name && row.scope == wanted.scope && row.shape == wanted.shape) {
      known[row.size] = row.timing.median;
    }
  }
  if (known.empty()) return 0;
  if (const auto above = known.lower_bound(wanted.size); above != known.end()) return above->second;
  const auto ratio = [](std::size_t a, std::size_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
  };
  const auto last = known.rbegin();
  double exponent = 1;
  if (const auto before = std::next(last); before != known.rend()) {
    exponent =
        std::log(last->second / before->second) / std::log(ratio(last->first, before->first));
  }
  return last->second * std::pow(ratio(wanted.size, last->first), std::clamp(exponent, 0.0, 2.0));
}

class BatchBench {
 public:
  BatchBench(const Problem& problem, const Budget& budget, BatchResults& results)
      : problem_(&problem), budget_(&budget), results_(&results) {}

  // The statement's limit, and then outwards from it, so that each size foretells the next.
  std::vector<std::size_t> Sizes() const {
    std::set<std::size_t> sizes(budget_->sizes.begin(), budget_->sizes.end());
    sizes.insert(problem_->max_size);
    for (const SpeedTarget& target : results_->targets) {
      if (budget_->targets) sizes.insert(target.size);
    }
    std::erase_if(sizes, [&](std::size_t size) { return !CheckSizeFlag(*problem_, size).ok(); });
    std::vector<std::size_t> order(sizes.begin(), sizes.end());
    std::reverse(order.begin(), std::ranges::upper_bound(order, problem_->max_size));
    return order;
  }

  absl::Status RaceAt(Scope scope, const Shape& shape, std::size_t size) const {
    const bool headline = size == problem_->max_size && &shape == &problem_->shapes.front();
    std::vector<const Approach*> runners;
    for (const Approach& approach : problem_->approaches) {
      if (size > approach.max_size) continue;
      if (headline || InTarget(approach, size) || Affordable(approach, scope, size)) {
        runners.push_back(&approach);
      }
    }
    InputPool pool(*problem_, shape, size, kBenchSeed);
    for (Measurement& row :
         Race(*problem_, runners, scope, pool, headline ? budget_->headline : budget_->sweep)) {
      if (!row.failure.empty()) return WrongAnswer(row.name + " is wrong: " + row.failure);
      results_->measurements.push_back(std::move(row));
    }
    return absl::OkStatus();
  }

  absl::Status RaceInputAndOutput() const {
    InputPool pool(*problem_, problem_->shapes.front(), problem_->max_size, kBenchSeed);
    ASSIGN_OR_RETURN(results_->io, RaceIo(problem_->batch->relaxed, pool, budget_->headline));
    return absl::OkStatus();
  }

  // A missing compiler or a full temporary folder costs this one measurement, not the run.
  absl::Status RaceWholeProcess(const SpeedTarget& target) const {
    const auto row = RaceProcesses(*problem_, target, OwnPath());
    if (absl::IsAborted(row.status())) return row.status();
    if (row.ok()) {
      results_->processes.push_back(*row);
    } else {
      Note("note: the whole `solve` process is not measured: " + Message(row.status()));
    }
    return absl::OkStatus();
  }

  bool IsLandmark(std::size_t size) const {
    return size == problem_->max_size || IsPowerOfTen(size);
  }

 private:
  bool InTarget(const Approach& approach, std::size_t size) const {
    return budget_->targets && std::ranges::any_of(results_->targets, [&](const auto& target) {
             return target.size == size &&
                    (target.approach == approach.name || target.baseline == approach.name);
           });
  }

  bool Affordable(const Approach& approach, Scope scope, std::size_t size) const {
    const double seconds = ExpectedSeconds(
        results_->measurements, {approach.name, scope, problem_->shapes.front().name, size});
    return seconds <= (IsLandmark(size) ? budget_->too_slow_solve : budget_->slow_solve);
  }

  const Problem* problem_;
  const Budget* budget_;
  BatchResults* results_;
};

}  // namespace

std::vector<Step> BatchSteps(const Problem& problem, const Budget& budget, BatchResults& results) {
  const BatchBench bench(problem, budget, results);
  std::vector<Step> steps;
  const auto add_race = [&](Scope scope, const Shape& shape, std::size_t size) {
    steps.push_back({problem.size_name + " = " + WithCommas(size) + ", " +
                         (scope == Scope::kText ? "text to text" : shape.name),
                     [=, &shape] { return bench.RaceAt(scope, shape, size); }});
  };
  const bool has_text_approach = std::ranges::any_of(problem.approaches, IsTextToText);
  for (const std::size_t size : bench.Sizes()) {
    add_race(Scope::kSolve, problem.shapes.front(), size);
    if (has_text_approach && bench.IsLandmark(size)) {
      add_race(Scope::kText, problem.shapes.front(), size);
    }
  }
  for (std::size_t at = 1; at < problem.shapes.size(); ++at) {
    add_race(Scope::kSolve, problem.shapes[at], problem.max_size);
  }
  steps.push_back({"parsing and printing", [=] { return bench.RaceInputAndOutput(); }});
  for (const SpeedTarget& target : problem.batch->targets) {
    if (!budget.targets || !target.approach.empty()) continue;
    steps.push_back({"the whole solve process", [=] { return bench.RaceWholeProcess(target); }});
  }
  return steps;
}

}  // namespace digitlab
