#include "bench/classroom/store/standings.h"

#include <algorithm>
#include <map>

#include "bench/judge/feedback/leaderboard.h"
#include "plots/analysis.h"

namespace digitlab::classroom {
namespace {

Merit MeritOf(const Attempt& attempt) {
  const Mark& mark = *attempt.mark;
  return {mark.score, mark.largest_size, mark.queries ? mark.queries->mean : 0};
}

// Of equal marks the later one counts, unless the earlier is known to be faster.
bool Displaces(const Attempt& later, const Attempt& earlier) {
  if (MeritOf(later).Beats(MeritOf(earlier))) return true;
  if (MeritOf(earlier).Beats(MeritOf(later))) return false;
  if (!earlier.HasCurve() || !later.HasCurve()) return !earlier.HasCurve();
  const Timing one = earlier.timing->curve.back().AsTiming();
  const Timing other = later.timing->curve.back().AsTiming();
  return other.median < one.median || Tied(one, other);
}

}  // namespace

absl::StatusOr<std::vector<BestAttempt>> BestAttempts(const Store& store,
                                                      const std::string& problem, bool aliases,
                                                      Id only_student) {
  ASSIGN_OR_RETURN(const auto attempts, store.JudgedAttempts(problem, only_student));
  std::map<Id, const Attempt*> by_student;
  for (const Attempt& attempt : attempts) {
    const Attempt*& kept = by_student[attempt.student.id];
    if (kept == nullptr || Displaces(attempt, *kept)) kept = &attempt;
  }
  std::vector<BestAttempt> best;
  for (const auto& [student, attempt] : by_student) best.push_back({*attempt});
  std::ranges::stable_sort(best, {},
                           [&](const Attempt& each) { return each.student.ShownName(aliases); });
  GivePlaces(best, MeritOf);
  return best;
}

std::vector<Attempt> WithCurves(const std::vector<BestAttempt>& best, CurveScope scope) {
  std::vector<Attempt> timed;
  for (const Attempt& attempt : best) {
    if (attempt.HasCurve() && attempt.timing->scope == scope) timed.push_back(attempt);
  }
  return timed;
}

bool InTurns(const std::vector<Attempt>& timed) {
  return std::ranges::all_of(
      timed, [&](const Attempt& each) { return each.timing->run == timed.front().timing->run; });
}

}  // namespace digitlab::classroom
