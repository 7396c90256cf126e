#include "bench/classroom/ladder/track.h"

#include <algorithm>
#include <chrono>
#include <set>

#include "absl/cleanup/cleanup.h"
#include "bench/measure/contenders/confined_function.h"
#include "bench/measure/contenders/failure_text.h"
#include "bench/measure/races/race.h"
#include "common/os/parallel.h"

namespace digitlab::classroom {
namespace {

// Brisker than that of `compare`: a class is waiting, and its groups are far apart.
constexpr Pace kClassPace = {.repetitions = 7,
                             .min_repetitions = 3,
                             .slice_seconds = 0.002,
                             .seconds_each = 0.1,
                             .checking_seconds = 0.01};
// Past either, the next size would take seconds.
constexpr double kSlowOnTrack = 0.3;
constexpr double kManyQueries = 2000;
constexpr std::size_t kMostBuilt = 64;
constexpr std::size_t kFewestPoints = 4;
constexpr std::size_t kMostPoints = 7;
constexpr std::uint64_t kSecretsAtASize = 10;
constexpr std::size_t kSmallestUsefulSize = 100;

// Too few subtasks would not show the growth, and are joined by the powers of ten.
std::set<std::size_t> SizesToPlay(const TestPlan& plan) {
  std::set<std::size_t> sizes;
  for (const Subtask& subtask : plan.subtasks) sizes.insert(subtask.max_size);
  if (sizes.size() >= kFewestPoints) return sizes;
  for (std::size_t size = 10; size <= *sizes.rbegin() / 2; size *= 10) sizes.insert(size);
  return sizes;
}

// A race goes by CPU time, so it would call a function that sleeps thousands of times.
bool Sleeps(Contender& function, InputPool& pool) {
  constexpr double kSecondsForACall = 0.002;
  for (double waited = 0; waited < 1;) {
    const auto start = std::chrono::steady_clock::now();
    const absl::StatusOr<Checked> call = function.Check(pool, 0);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (!call.ok() || taken.count() < kSecondsForACall + 4 * call->seconds) return false;
    waited += taken.count();
  }
  return true;
}

AttemptTiming TimingOf(const Runner& runner, const Race& race, CurveScope scope) {
  AttemptTiming timing{scope};
  for (const Measurement& row : race.Rows()) {
    if (row.name != runner.name) continue;
    if (row.failure.empty()) {
      timing.curve.push_back({row.size, row.timing.median, row.timing.low, row.timing.high});
    } else if (!runner.may_be_slow) {
      return {.scope = scope, .reason = row.failure};
    }
  }
  return timing;
}

}  // namespace

// Within the statement, since a student's arrays may fit no more.
std::vector<std::size_t> SizesToTime(const ServedProblem& problem) {
  std::vector<std::size_t> sizes;
  for (std::size_t unit = 1; unit <= problem.max_size / 2; unit *= 10) {
    for (const std::size_t size : {unit, 3 * unit}) {
      if (size > 1 && size >= problem.min_size && size <= problem.max_size / 2)
        sizes.push_back(size);
    }
  }
  sizes.push_back(problem.max_size);
  while (sizes.size() > (sizes.front() < kSmallestUsefulSize ? kFewestPoints : kMostPoints))
    sizes.erase(sizes.begin());
  return sizes;
}

absl::StatusOr<std::unique_ptr<Track>> Track::Make(const ServedProblem& problem, CurveScope scope,
                                                   const Sandbox& sandbox,
                                                   std::function<bool()> give_way) {
  std::unique_ptr<Track> track(new Track(problem, scope, std::move(give_way)));
  const Terms roomy = {std::max(problem.terms.seconds, kComparisonLimits.seconds),
                       std::max(problem.terms.memory_mb, kComparisonLimits.memory_mb),
                       std::max(problem.terms.stack_mb, kComparisonLimits.stack_mb)};
  ASSIGN_OR_RETURN(track->task_, TaskOf(problem, roomy));
  track->task_.usual_limits = track->task_.limits;
  ASSIGN_OR_RETURN(Arena arena, Arena::Make(track->task_, sandbox, {}));
  track->arena_.emplace(std::move(arena));
  if (scope == CurveScope::kSolve) {
    ASSIGN_OR_RETURN(track->harness_, Harness::Make(sandbox, {}));
  }
  return track;
}

absl::StatusOr<std::unique_ptr<Contender>> Track::Build(const Runner& runner) const {
  if (!harness_) {
    auto program = std::make_unique<Racer>(RaceEntry{runner.name, runner.sources}, *arena_);
    RETURN_IF_ERROR(program->Prepare());
    return program;
  }
  const Problem& problem = *problem_.built_in;
  auto function =
      std::make_unique<ConfinedFunction>(Billing{{.name = runner.name}}, problem, *arena_,
                                         harness_->Around(problem, runner.sources), false);
  function->Build();
  // The judge has tried it. The small tests tell whether it can be called a second time.
  if (function->Fault().ok()) function->Qualify(SizesToTime(problem_).front());
  function->Rest();
  RETURN_IF_ERROR(MachineFault({function.get()}));
  return function;
}

absl::StatusOr<Contenders> Track::Lined(const std::vector<Runner>& runners) {
  std::erase_if(built_, [&](const auto& each) {
    const bool wanted = std::ranges::count(runners, each.first, &Runner::name) > 0;
    return !each.second || !each.second->Fault().ok() || (!wanted && built_.size() > kMostBuilt);
  });
  for (const Runner& runner : runners) built_[runner.name];
  Contenders contenders(runners.size());
  RETURN_IF_ERROR(ForEachInParallel(runners.size(), [&](std::size_t at) -> absl::Status {
    if (give_way_()) return absl::CancelledError();
    std::unique_ptr<Contender>& contender = built_.at(runners[at].name);
    if (!contender) {
      ASSIGN_OR_RETURN(contender, Build(runners[at]));
    }
    contenders[at] = contender.get();
    return absl::OkStatus();
  }));
  return contenders;
}

absl::StatusOr<InputPool*> Track::PoolAt(std::size_t size) {
  if (pools_.contains(size)) return &pools_.at(size);
  if (harness_) {
    const Problem& problem = *problem_.built_in;
    return &pools_.try_emplace(size, problem, problem.shapes.front(), size, 1).first->second;
  }
  const std::string& shape = problem_.folder ? problem_.folder->Contents().shapes.front().name
                                             : problem_.built_in->shapes.front().name;
  std::vector<Test> tests;
  if (task_.game && std::ranges::count(task_.plan.subtasks, size, &Subtask::max_size) > 0) {
    tests = task_.plan.tests;
    std::erase_if(tests, [&](const Test& test) { return test.size != size; });
  } else {
    for (std::uint64_t seed = 1; seed <= (task_.game ? kSecretsAtASize : 1); ++seed) {
      ASSIGN_OR_RETURN(tests.emplace_back(), task_.generate(shape, size, seed));
    }
  }
  if (ReferenceProgram* reference = arena_->Reference())
    RETURN_IF_ERROR(reference->Answer(tests.front()));
  return &pools_.try_emplace(size, shape, size, std::move(tests)).first->second;
}

absl::StatusOr<Curve> Track::QueriesOf(const Runner& runner, Racer& racer) const {
  Curve curve;
  for (const auto& [size, pool] : pools_) {
    if (size > runner.reach) break;
    double queries = 0;
    for (const Test& secret : pool.Tests()) {
      if (give_way_()) return absl::CancelledError();
      const absl::StatusOr<Outcome> outcome = racer.Try(secret);
      if (absl::IsAborted(outcome.status())) return curve;
      RETURN_IF_ERROR(outcome.status());
      queries += static_cast<double>(outcome->queries);
    }
    const double mean = queries / static_cast<double>(pool.Tests().size());
    if (mean > 0) curve.push_back({size, mean, mean, mean});
    if (runner.may_be_slow && mean > kManyQueries) break;
  }
  return curve;
}

absl::StatusOr<std::vector<AttemptTiming>> Track::Play(const std::vector<Runner>& runners) {
  ASSIGN_OR_RETURN(const Contenders contenders, Lined(runners));
  for (const std::size_t size : SizesToPlay(task_.plan)) RETURN_IF_ERROR(PoolAt(size).status());
  std::vector<AttemptTiming> timings(runners.size(), {scope_});
  RETURN_IF_ERROR(ForEachInParallel(runners.size(), [&](std::size_t at) -> absl::Status {
    ASSIGN_OR_RETURN(timings[at].curve,
                     QueriesOf(runners[at], dynamic_cast<Racer&>(*contenders[at])));
    return absl::OkStatus();
  }));
  return timings;
}

absl::StatusOr<std::vector<AttemptTiming>> Track::Time(const std::vector<Runner>& runners) {
  ASSIGN_OR_RETURN(const Contenders contenders, Lined(runners));
  const absl::Cleanup rest = [&] { std::ranges::for_each(contenders, &Contender::Rest); };
  Race race(problem_.size_name, kClassPace.repetitions, give_way_);
  Pace pace = kClassPace;
  if (!harness_) pace.slice_seconds = 0;  // One run of a whole program is long enough.
  const std::vector<std::size_t> sizes = SizesToTime(problem_);
  ASSIGN_OR_RETURN(InputPool * smallest, PoolAt(sizes.front()));
  for (std::size_t at = 0; at < runners.size(); ++at) {
    if (harness_ && Sleeps(*contenders[at], *smallest)) continue;
    for (const std::size_t size : sizes) {
      if (size > runners[at].reach) break;
      ASSIGN_OR_RETURN(InputPool * pool, PoolAt(size));
      RETURN_IF_ERROR(race.Enter(*contenders[at], *pool, pace));
      const Measurement& row = race.Rows().back();
      if (!row.failure.empty() || (runners[at].may_be_slow && row.timing.median > kSlowOnTrack))
        break;
    }
  }
  RETURN_IF_ERROR(race.Run());
  if (give_way_()) return absl::CancelledError();
  std::vector<AttemptTiming> timings;
  for (const Runner& runner : runners) timings.push_back(TimingOf(runner, race, scope_));
  return timings;
}

absl::StatusOr<std::vector<Counts>> Track::Count(const std::vector<Runner>& runners,
                                                 std::size_t size) {
  ASSIGN_OR_RETURN(const Contenders contenders, Lined(runners));
  const absl::Cleanup rest = [&] { std::ranges::for_each(contenders, &Contender::Rest); };
  ASSIGN_OR_RETURN(const InputPool* pool, PoolAt(size));
  std::vector<Counts> all(runners.size());
  RETURN_IF_ERROR(ForEachInParallel(runners.size(), [&](std::size_t at) {
    // Valgrind would count Python itself.
    if (runners[at].sources.language == Language::kPython || !contenders[at]->Fault().ok())
      return absl::OkStatus();
    const absl::StatusOr<Counts> counts = contenders[at]->Count(*pool);
    all[at] = counts.value_or(Counts());
    // A count that fails is no loss of a mark or a curve, so it is not tried again.
    return absl::IsCancelled(counts.status()) ? counts.status() : absl::OkStatus();
  }));
  return all;
}

}  // namespace digitlab::classroom
