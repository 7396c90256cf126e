#include "bench/classroom/ladder/coach.h"

#include <algorithm>

#include "bench/classroom/ladder/ladder.h"
#include "bench/classroom/ladder/ours.h"
#include "bench/classroom/ladder/write_up.h"
#include "bench/classroom/store/standings.h"
#include "plots/pages/markdown.h"
#include "plots/tables/why_text.h"

namespace digitlab::classroom {
namespace {

// Where one attempt is among the class's best and ours.
struct Footing {
  Rung rung;
  std::vector<std::string> above;  // Ours on the better rungs, the nearest first.
  bool lowest = true;              // None of ours is on a worse one.
};

absl::StatusOr<Footing> FootingOf(const Store& store, const ServedProblem& problem,
                                  const Attempt& attempt, const Curves& ours) {
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name));
  const CurveScope scope = attempt.timing->scope;
  std::vector<Attempt> timed = WithCurves(best, scope);
  std::erase_if(timed, [&](const Attempt& each) { return each.student.id == attempt.student.id; });
  timed.push_back(attempt);
  Footing footing;
  const std::size_t top = TopSize(problem, timed);
  for (const Rung& rung : MakeLadder(timed, ours, scope, top)) {
    if (std::ranges::count(rung.attempts, attempt.id) > 0) {
      footing.rung = rung;
    } else if (footing.rung.attempts.empty()) {
      footing.above.insert(footing.above.end(), rung.ours.begin(), rung.ours.end());
    } else if (!rung.ours.empty()) {
      footing.lowest = false;
    }
  }
  // One of ours that stops short is nothing to aim for, and a group's fastest may be ahead of the
  // rung above it.
  const Curve& own = attempt.timing->curve;
  std::erase_if(footing.above, [&](const std::string& name) {
    const Curve& rung = ours.at(name);
    return rung.back().size < top ||
           (own.back().size >= top && ValueAt(rung, top) >= ValueAt(own, top));
  });
  std::ranges::reverse(footing.above);
  return footing;
}

// The write-up's hints lead to one approach, so they are for those below it. The next rung's idea
// comes after them, unless it is a step on the way.
std::vector<std::string> HintsFor(const ServedProblem& problem, const Curves& real,
                                  const Attempt& attempt, const std::string& next) {
  std::vector<std::string> hints;
  const std::string goal = problem.built_in != nullptr ? problem.built_in->default_export : "";
  if (problem.built_in != nullptr) {
    const bool below = attempt.mark->verdict != Verdict::kAC ||
                       (real.contains(goal) && IsClearlyAhead(real.at(goal), attempt.timing->curve,
                                                              attempt.timing->scope));
    if (below) hints = HintsOf(*problem.built_in);
  }
  const auto approach = std::ranges::find(problem.approaches, next, &ServedApproach::name);
  if (approach != problem.approaches.end() && !approach->idea.empty()) {
    hints.insert(next == goal ? hints.end() : hints.begin(),
                 "The idea of " + MarkdownCode(next) + ": " + MarkdownEscape(approach->idea));
  }
  return hints;
}

}  // namespace

std::size_t TopSize(const ServedProblem& problem, const std::vector<Attempt>& timed) {
  std::size_t top = problem.max_size;
  if (top == 0) {
    for (const Attempt& each : timed) top = std::max(top, each.timing->curve.back().size);
  }
  for (const Attempt& each : timed) {
    if (each.mark->verdict == Verdict::kAC) top = std::min(top, each.timing->curve.back().size);
  }
  return top;
}

Json WhyJson(const Curve& slower, const Curve& faster, CurveScope scope) {
  Json why;
  for (const CurvePoint& one : slower) {
    const CurvePoint* other = PointAt(faster, one.size);
    if (!one.Counted() || other == nullptr || !other->Counted()) continue;
    // At so small a size the order may be the other way round, and then the counts explain nothing.
    const double gap = one.value - other->value;
    const CountKind* cause = gap > 0 ? LikeliestCause(*one.counts, *other->counts, gap) : nullptr;
    why = {{"size", one.size}, {"cause", cause != nullptr ? cause->key : ""}};
    for (const CountKind& kind : CountKindsFor(scope == CurveScope::kProcess)) {
      why["counts"].push_back({{"key", kind.key},
                               {"name", kind.name},
                               {"slower", (*one.counts).*kind.count},
                               {"faster", (*other->counts).*kind.count}});
    }
  }
  return why;
}

absl::StatusOr<Json> CoachJson(const Store& store, const ServedProblem& problem,
                               const Attempt& attempt) {
  const bool held_back = store.CurrentRound().held_back.contains(problem.name);
  Json coach = {{"held_back", held_back}};
  if (!attempt.HasCurve()) {
    coach["hints"] = HintsFor(problem, {}, attempt, "");
    return coach;
  }
  const auto& [scope, run, curve, reason] = *attempt.timing;
  ASSIGN_OR_RETURN(const Curves ours, ShownCurves(store, problem, scope));
  ASSIGN_OR_RETURN(const Curves real, store.OurCurves(problem.name, scope));
  ASSIGN_OR_RETURN(const Footing footing, FootingOf(store, problem, attempt, ours));
  const std::string next = footing.above.empty() ? "" : footing.above.front();
  coach.update({{"level_with", footing.rung.ours},
                {"lowest", footing.lowest},
                {"classmates", footing.rung.attempts.size() - 1},
                {"grows_like", GrowthOf(footing.rung.curve, scope, problem.size_name)},
                {"hints", HintsFor(problem, real, attempt, next)}});
  if (!next.empty()) coach.update({{"next", next}, {"why", WhyJson(curve, ours.at(next), scope)}});
  if (!held_back && problem.built_in != nullptr && !ours.empty())
    coach["write_up"] =
        "/site/" + (next.empty() ? problem.name + "/index.html" : PageOf(*problem.built_in, next));
  return coach;
}

}  // namespace digitlab::classroom
