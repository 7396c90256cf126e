#include "bench/classroom/ladder/track.h"

#include <algorithm>

#include "absl/cleanup/cleanup.h"
#include "bench/measure/contenders/confined_function.h"
#include "bench/measure/contenders/failure_text.h"
#include "bench/measure/folder/racer.h"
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
constexpr double kSlowOnTrack = 0.3;  // The next size would take seconds.
constexpr std::size_t kMostBuilt = 64;
constexpr std::size_t kFewestPoints = 4;
constexpr std::size_t kMostPoints = 7;
constexpr std::size_t kSmallestUsefulSize = 100;

// In a row of a race, a contender's own fault is only text.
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
  ASSIGN_OR_RETURN(Test test, task_.generate(shape, size, 1));
  if (ReferenceProgram* reference = arena_->Reference()) RETURN_IF_ERROR(reference->Answer(test));
  return &pools_.try_emplace(size, std::move(test)).first->second;
}

absl::StatusOr<std::vector<AttemptTiming>> Track::Time(const std::vector<Runner>& runners) {
  ASSIGN_OR_RETURN(const Contenders contenders, Lined(runners));
  const absl::Cleanup rest = [&] { std::ranges::for_each(contenders, &Contender::Rest); };
  Race race(problem_.size_name, kClassPace.repetitions, give_way_);
  for (std::size_t at = 0; at < runners.size(); ++at) {
    for (const std::size_t size : SizesToTime(problem_)) {
      if (size > runners[at].reach) break;
      ASSIGN_OR_RETURN(InputPool * pool, PoolAt(size));
      RETURN_IF_ERROR(race.Enter(*contenders[at], *pool, kClassPace));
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
