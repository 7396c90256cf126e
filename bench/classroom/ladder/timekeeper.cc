#include "bench/classroom/ladder/timekeeper.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <exception>
#include <thread>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "bench/classroom/store/standings.h"
#include "bench/classroom/work/judging.h"
#include "bench/classroom/work/scratch.h"
#include "bench/measure/functions/callgrind.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/secrets.h"
#include "common/text/word_lists.h"

namespace digitlab::classroom {
namespace {

constexpr std::chrono::seconds kFirstPause{2};
constexpr std::chrono::seconds kLongestPause{60};
// A joint heat can make another of a student's attempts the fastest, which calls for another.
constexpr int kMostJointHeats = 3;
constexpr std::array kTimedScopes = {CurveScope::kSolve, CurveScope::kProcess};

// C++ whose `solve` returns a vector is tried as that function, and if that fails, as a whole
// program.
CurveScope FirstScope(const ServedProblem& problem, const WholeAttempt& attempt) {
  if (problem.interactive) return CurveScope::kQueries;
  std::string code = attempt.source;
  std::erase_if(code, absl::ascii_isspace);
  const bool function = !problem.folder && !problem.approaches.empty() &&
                        attempt.language == LanguageName(Language::kCpp) &&
                        HasAny(code, {"Numberssolve(", ">solve("});
  return function ? CurveScope::kSolve : CurveScope::kProcess;
}

// Those on the board first, and then the newest.
absl::StatusOr<std::vector<Attempt>> EarningCurves(const Store& store,
                                                   const ServedProblem& problem) {
  ASSIGN_OR_RETURN(auto attempts, store.JudgedAttempts(problem.name, kEveryone));
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name));
  std::erase_if(attempts, [&](const Attempt& each) { return !EarnsCurve(problem, each); });
  std::ranges::reverse(attempts);
  std::stable_partition(attempts.begin(), attempts.end(), [&](const Attempt& each) {
    return std::ranges::count(best, each.id, &Attempt::id) > 0;
  });
  for (Attempt& attempt : attempts) {
    if (attempt.timing) continue;
    ASSIGN_OR_RETURN(const WholeAttempt whole, store.AttemptWith(attempt.id));
    attempt.timing = AttemptTiming{FirstScope(problem, whole)};
  }
  return attempts;
}

// They are the same in every run.
void KeepCounts(const Curve& before, Curve& after) {
  for (CurvePoint& point : after) {
    if (const CurvePoint* old = PointAt(before, point.size)) point.counts = old->counts;
  }
}

}  // namespace

Timekeeper::Timekeeper(Store& store, const Problems& problems, const Sandbox& sandbox,
                       std::function<bool()> busy)
    : store_(store),
      problems_(problems),
      sandbox_(sandbox),
      busy_(std::move(busy)),
      can_count_(CallgrindCommand("").ok()) {}

void Timekeeper::Run() {
  std::int64_t settled = -1;  // The store's revision at which there was nothing more to do.
  std::chrono::steady_clock::time_point next_try;
  std::chrono::seconds pause = kFirstPause;
  bool more = false;
  while (!Interrupted()) {
    if (!std::exchange(more, false)) std::this_thread::sleep_for(std::chrono::milliseconds(250));
    const std::int64_t revision = store_.Revision();
    if (revision == settled || busy_() || std::chrono::steady_clock::now() < next_try) continue;
    const absl::StatusOr<bool> measured = MeasureNext();
    if (absl::IsCancelled(measured.status())) continue;
    more = measured.value_or(false);
    if (!measured.value_or(true)) settled = revision;
    // A full disk costs nothing to ask about. Any other failure may take a minute to come again.
    const bool costly = !measured.ok() && CheckScratchRoom().ok();
    pause = costly ? std::min(2 * pause, kLongestPause) : kFirstPause;
    if (!measured.ok()) next_try = std::chrono::steady_clock::now() + pause;
    const std::scoped_lock lock(mutex_);
    if (!measured.ok() && trouble_.empty())
      Note("cannot time for now: " + Message(measured.status()));
    trouble_ = Message(measured.status());
  }
}

std::string Timekeeper::Trouble() const {
  const std::scoped_lock lock(mutex_);
  return trouble_;
}

// Every curve goes before any count, and the round's own problem first. One that fails does not
// hold up the others.
absl::StatusOr<bool> Timekeeper::MeasureNext() {
  std::vector<const ServedProblem*> problems;
  for (const ServedProblem& problem : problems_.All()) problems.push_back(&problem);
  const std::string first = store_.CurrentRound().problem;
  std::stable_partition(problems.begin(), problems.end(),
                        [&](const ServedProblem* each) { return each->name == first; });
  absl::Status fault;
  for (const Job job : {&Timekeeper::TimeNew, &Timekeeper::CountSome, &Timekeeper::TimeTogether}) {
    for (const ServedProblem* problem : problems) {
      absl::StatusOr<bool> measured = Do(job, *problem);
      if (absl::IsCancelled(measured.status()) || measured.value_or(false)) return measured;
      fault.Update(problem->folder ? problem->folder->Retold(measured.status())
                                   : measured.status());
    }
  }
  RETURN_IF_ERROR(fault);
  return false;
}

absl::StatusOr<bool> Timekeeper::Do(Job job, const ServedProblem& problem) try {
  ASSIGN_OR_RETURN(const auto attempts, EarningCurves(store_, problem));
  if (attempts.empty()) return false;
  return (this->*job)(problem, attempts);
} catch (const std::exception& error) {
  return EnvironmentFailure(error.what());
}

absl::StatusOr<bool> Timekeeper::TimeNew(const ServedProblem& problem,
                                         const std::vector<Attempt>& attempts) {
  const Heat heat = NextToTime(attempts);
  if (heat.attempts.empty()) return false;
  const Plot plot = {problem.name, heat.scope};
  RETURN_IF_ERROR(Time(problem, heat, !ours_measured_.contains(plot)));
  ours_measured_.insert(plot);
  joint_heats_.erase(plot);
  return true;
}

// Only times that were taken in turns are fair to rank.
absl::StatusOr<bool> Timekeeper::TimeTogether(const ServedProblem& problem,
                                              const std::vector<Attempt>& /*attempts*/) {
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store_, problem.name));
  for (const CurveScope scope : kTimedScopes) {
    int& heats = joint_heats_[{problem.name, scope}];
    if (heats == kMostJointHeats) continue;
    const Heat heat{scope, WithCurves(best, scope)};
    if (InTurns(heat.attempts) || heat.attempts.size() > kLargestHeat) continue;
    RETURN_IF_ERROR(Time(problem, heat, /*with_ours=*/true));
    ++heats;
    return true;
  }
  return false;
}

absl::StatusOr<bool> Timekeeper::CountSome(const ServedProblem& problem,
                                           const std::vector<Attempt>& attempts) {
  if (!can_count_) return false;
  for (const CurveScope scope : kTimedScopes) {
    ASSIGN_OR_RETURN(Curves ours, store_.OurCurves(problem.name, scope));
    Heat heat = NextToCount(attempts, ours, scope);
    if (heat.size == 0) continue;
    ASSIGN_OR_RETURN(Track * track, TrackFor(problem, scope));
    ASSIGN_OR_RETURN(std::vector<Runner> runners, RunnersOf(heat));
    ASSIGN_OR_RETURN(const auto all_ours, OurRunners(problem, scope));
    for (const Runner& runner : all_ours) {
      if (std::ranges::count(heat.ours, runner.name) > 0) runners.push_back(runner);
    }
    ASSIGN_OR_RETURN(const auto counts, track->Count(runners, heat.size));
    const auto counts_in = [&](Curve& curve) -> auto& {
      return std::ranges::find(curve, heat.size, &CurvePoint::size)->counts;
    };
    // An earlier release may have had an approach that this one lacks.
    for (const std::string& name : heat.ours) counts_in(ours[name]).emplace();
    for (std::size_t at = 0; at < runners.size(); ++at) {
      const bool student = at < heat.attempts.size();
      counts_in(student ? heat.attempts[at].timing->curve : ours[runners[at].name]) = counts[at];
      if (student) RETURN_IF_ERROR(store_.SetTiming(heat.attempts[at], *heat.attempts[at].timing));
    }
    RETURN_IF_ERROR(store_.SetOurCurves(problem.name, scope, ours));
    return true;
  }
  return false;
}

absl::StatusOr<Track*> Timekeeper::TrackFor(const ServedProblem& problem, CurveScope scope) {
  RETURN_IF_ERROR(store_.CheckInPlace());
  RETURN_IF_ERROR(CheckScratchRoom());
  if (std::exchange(on_track_, &problem) != &problem) tracks_.clear();
  if (!tracks_[scope]) {
    const auto give_way = [this] { return Interrupted() || busy_() || !CheckScratchRoom().ok(); };
    ASSIGN_OR_RETURN(tracks_[scope], Track::Make(problem, scope, sandbox_, give_way));
  }
  return tracks_[scope].get();
}

absl::StatusOr<std::vector<Runner>> Timekeeper::RunnersOf(const Heat& heat) const {
  std::vector<Runner> runners;
  for (const Attempt& attempt : heat.attempts) {
    ASSIGN_OR_RETURN(const WholeAttempt whole, store_.AttemptWith(attempt.id));
    ASSIGN_OR_RETURN(Sources sources, SourcesOf(whole));
    runners.push_back(
        {absl::StrCat("attempt ", attempt.id), std::move(sources), attempt.mark->largest_size});
  }
  return runners;
}

absl::Status Timekeeper::Time(const ServedProblem& problem, const Heat& heat, bool with_ours) {
  ASSIGN_OR_RETURN(Track * track, TrackFor(problem, heat.scope));
  ASSIGN_OR_RETURN(std::vector<Runner> runners, RunnersOf(heat));
  if (with_ours) {
    ASSIGN_OR_RETURN(const auto ours, OurRunners(problem, heat.scope));
    runners.insert(runners.end(), ours.begin(), ours.end());
  }
  ASSIGN_OR_RETURN(std::vector<AttemptTiming> timings,
                   problem.interactive ? track->Play(runners) : track->Time(runners));
  if (with_ours) {
    ASSIGN_OR_RETURN(Curves before, store_.OurCurves(problem.name, heat.scope));
    Curves ours;
    for (std::size_t at = heat.attempts.size(); at < runners.size(); ++at) {
      KeepCounts(before[runners[at].name], timings[at].curve);
      if (!timings[at].curve.empty()) ours[runners[at].name] = timings[at].curve;
    }
    RETURN_IF_ERROR(store_.SetOurCurves(problem.name, heat.scope, ours));
  }
  const std::string run = RandomSecret(kCodeLength);
  for (std::size_t at = 0; at < heat.attempts.size(); ++at) {
    AttemptTiming& timing = timings[at];
    timing.run = run;
    KeepCounts(heat.attempts[at].timing->curve, timing.curve);
    // A strategy that plays at random would otherwise show two means.
    const Mark& mark = *heat.attempts[at].mark;
    if (mark.queries && PointAt(timing.curve, mark.largest_size) != nullptr)
      timing.curve.back() = {mark.largest_size, mark.queries->mean, mark.queries->mean,
                             mark.queries->mean};
    if (timing.curve.empty()) {
      // What is said of a folder's test may give a secret one away.
      if (timing.reason.empty() || problem.folder) timing.reason = "it could not be measured";
      if (heat.scope == CurveScope::kSolve) timing = {.scope = CurveScope::kProcess};
    }
    RETURN_IF_ERROR(store_.SetTiming(heat.attempts[at], timing));
  }
  return absl::OkStatus();
}

}  // namespace digitlab::classroom
