#include "bench/measure/sweep/batch_steps.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <set>

#include "bench/measure/contenders/in_process.h"
#include "bench/measure/races/io_race.h"
#include "bench/measure/races/process_race.h"
#include "bench/measure/races/race.h"
#include "bench/measure/timing/gauges.h"
#include "common/os/parallel.h"
#include "common/os/process.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::uint64_t kBenchSeed = 1;
constexpr std::size_t kSmallestScaled = 10'000;

// Up to twice the cores, to show that more threads than cores gain nothing.
std::set<int> ThreadCounts() {
  std::set<int> counts = {1, Threads(), Threads() * 3 / 2, 2 * Threads()};
  for (int count = 2; count < Threads(); count *= 2) counts.insert(count);
  return counts;
}

// What one solve should take, from the checks so far: going down, no more than at the last size;
// going up, on along the slope of the last tenfold.
double ExpectedSeconds(const std::deque<Measurement>& rows, const Measurement& wanted) {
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
  const auto before = known.lower_bound(last->first / 10);
  if (before->first != last->first) {
    exponent =
        std::log(last->second / before->second) / std::log(ratio(last->first, before->first));
  }
  return last->second * std::pow(ratio(wanted.size, last->first), std::clamp(exponent, 0.0, 2.0));
}

class BatchBench {
 public:
  BatchBench(const Problem& problem, const Budget& budget, BatchResults& results)
      : problem_(&problem),
        budget_(&budget),
        results_(&results),
        race_(problem.size_name, budget.headline.repetitions) {}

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

  absl::Status CheckAt(const Shape& shape, std::size_t size) {
    const bool swept = &shape == &problem_->shapes.front();
    const bool headline = swept && size == problem_->max_size;
    Pace pace = headline ? budget_->headline : budget_->sweep;
    // A target deserves more than the three repetitions that a slow solve would get.
    const auto targeted = [&](const Approach& approach) { return InTarget(approach, size); };
    if (!headline && swept && std::ranges::any_of(problem_->approaches, targeted)) {
      pace.seconds_each = 2;
    }
    InputPool& pool = pools_.emplace_back(*problem_, shape, size, kBenchSeed);
    RETURN_IF_ERROR(Enter(RunnersAt(Scope::kSolve, size, headline), Scope::kSolve, pool, pace));
    if (swept && IsLandmark(size) && std::ranges::any_of(problem_->approaches, IsTextToText)) {
      RETURN_IF_ERROR(Enter(RunnersAt(Scope::kText, size, headline), Scope::kText, pool, pace));
    }
    RETURN_IF_ERROR(race_.FirstFailure());
    if (!headline) return absl::OkStatus();
    return EnterIo(problem_->batch->relaxed, pool, pace, race_.Turns(), results_->io);
  }

  // The last check: each threaded approach on several numbers of threads, at a few large sizes.
  absl::Status CheckScaling() {
    swept_rows_ = std::ssize(race_.Rows());
    for (InputPool& pool : pools_) {
      if (!IsPowerOfTen(pool.Size()) || pool.Size() < kSmallestScaled) continue;
      for (const Approach& approach : problem_->approaches) {
        if (!approach.threaded || pool.Size() > approach.max_size) continue;
        for (const int threads : ThreadCounts()) {
          const UseThreads so_many(threads);
          Pace pace = budget_->sweep;
          pace.min_repetitions = pace.repetitions;
          RETURN_IF_ERROR(Enter({&approach}, Scope::kSolve, pool, pace));
        }
      }
    }
    return race_.FirstFailure();
  }

  absl::Status TimeRound(int round) {
    gauges_.Read();
    race_.Turns().RunRound(round);
    results_->gauges = gauges_.Summary();
    results_->measurements.assign(race_.Rows().begin(), race_.Rows().begin() + swept_rows_);
    results_->scaling.assign(race_.Rows().begin() + swept_rows_, race_.Rows().end());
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

 private:
  // The scope kSolve leaves text-to-text approaches out.
  absl::Status Enter(const std::vector<const Approach*>& approaches, Scope scope, InputPool& pool,
                     const Pace& pace) {
    for (const Approach* approach : approaches) {
      InProcess& contender = contenders_.emplace_back(*problem_, *approach, scope == Scope::kText);
      if (contender.TimedScope() == scope) RETURN_IF_ERROR(race_.Enter(contender, pool, pace));
    }
    return absl::OkStatus();
  }

  bool IsLandmark(std::size_t size) const {
    return size == problem_->max_size || IsPowerOfTen(size);
  }

  std::vector<const Approach*> RunnersAt(Scope scope, std::size_t size, bool headline) const {
    std::vector<const Approach*> runners;
    for (const Approach& approach : problem_->approaches) {
      if (size > approach.max_size) continue;
      if (headline || InTarget(approach, size) || Affordable(approach, scope, size)) {
        runners.push_back(&approach);
      }
    }
    return runners;
  }

  bool InTarget(const Approach& approach, std::size_t size) const {
    return budget_->targets && std::ranges::any_of(results_->targets, [&](const auto& target) {
             return target.size == size &&
                    (target.approach == approach.name || target.baseline == approach.name);
           });
  }

  bool Affordable(const Approach& approach, Scope scope, std::size_t size) const {
    const double seconds =
        ExpectedSeconds(race_.Rows(), {approach.name, scope, problem_->shapes.front().name, size});
    return seconds <= (IsLandmark(size) ? budget_->too_slow_solve : budget_->slow_solve);
  }

  const Problem* problem_;
  const Budget* budget_;
  BatchResults* results_;
  std::deque<InputPool> pools_;
  std::deque<InProcess> contenders_;
  Race race_;
  Gauges gauges_;
  std::ptrdiff_t swept_rows_ = 0;  // The race's later rows are those of CheckScaling.
};

}  // namespace

std::vector<Step> BatchSteps(const Problem& problem, const Budget& budget, BatchResults& results) {
  const auto bench = std::make_shared<BatchBench>(problem, budget, results);
  std::vector<Step> steps;
  const auto add_check = [&](const Shape& shape, std::size_t size) {
    steps.push_back({"checking " + problem.size_name + " = " + WithCommas(size) + ", " + shape.name,
                     [=, &shape] { return bench->CheckAt(shape, size); }});
  };
  for (const std::size_t size : bench->Sizes()) add_check(problem.shapes.front(), size);
  for (std::size_t at = 1; at < problem.shapes.size(); ++at) {
    add_check(problem.shapes[at], problem.max_size);
  }
  steps.push_back({"checking threads", [=] { return bench->CheckScaling(); }});
  for (int round = 0; round < budget.headline.repetitions; ++round) {
    steps.push_back(
        {"timing, round " + std::to_string(round + 1), [=] { return bench->TimeRound(round); }});
  }
  for (const SpeedTarget& target : problem.batch->targets) {
    if (!budget.targets || !target.approach.empty()) continue;
    steps.push_back({"the whole solve process", [=] { return bench->RaceWholeProcess(target); }});
  }
  return steps;
}

}  // namespace digitlab
