#include "bench/classroom/store/standings.h"

#include <algorithm>
#include <map>

#include "bench/judge/feedback/leaderboard.h"

namespace digitlab::classroom {
namespace {

Merit MeritOf(const Attempt& attempt) {
  const Mark& mark = *attempt.mark;
  return {mark.score, mark.largest_size, mark.queries ? mark.queries->mean : 0};
}

}  // namespace

absl::StatusOr<std::vector<BestAttempt>> BestAttempts(const Store& store,
                                                      const std::string& problem, bool aliases,
                                                      Id only_student) {
  ASSIGN_OR_RETURN(const auto attempts, store.JudgedAttempts(problem, only_student));
  std::map<Id, const Attempt*> by_student;
  for (const Attempt& attempt : attempts) {
    const Attempt*& kept = by_student[attempt.student.id];
    if (kept == nullptr || !MeritOf(*kept).Beats(MeritOf(attempt))) kept = &attempt;
  }
  std::vector<BestAttempt> best;
  for (const auto& [student, attempt] : by_student) best.push_back({*attempt});
  std::ranges::stable_sort(best, {},
                           [&](const Attempt& each) { return each.student.ShownName(aliases); });
  GivePlaces(best, MeritOf);
  return best;
}

}  // namespace digitlab::classroom
