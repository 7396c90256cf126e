#include "bench/classroom/store/standings.h"

#include <map>

#include "bench/judge/feedback/leaderboard.h"

namespace digitlab::classroom {
namespace {

// The best first. Those that tie are in the order of their names, and then as they were given.
std::vector<Json> Ranked(const std::vector<Json>& attempts) {
  std::vector<Judgement> judgements;
  std::vector<std::string> names;
  for (const Json& attempt : attempts) {
    Judgement& judgement = judgements.emplace_back();
    judgement.submission.name = std::to_string(names.size());
    judgement.score = attempt["score"];
    judgement.largest_size = attempt["largest_size"];
    if (!attempt["queries"].is_null()) judgement.queries = {.mean = attempt["queries"]["mean"]};
    names.push_back(attempt["name"]);
  }
  std::vector<Json> ranked;
  for (const Standing& standing : Rank(std::move(judgements), names)) {
    ranked.push_back(attempts[std::stoul(standing.judgement.submission.name)]);
    ranked.back()["place"] = standing.place;
  }
  return ranked;
}

}  // namespace

absl::StatusOr<std::vector<Json>> BestAttempts(const Store& store, const std::string& problem,
                                               bool aliases, Id only_student) {
  ASSIGN_OR_RETURN(Json attempts, store.JudgedAttempts(problem, only_student));
  std::map<Id, std::vector<Json>> newest_first;
  for (auto attempt = attempts.rbegin(); attempt != attempts.rend(); ++attempt) {
    if (aliases) (*attempt)["name"] = (*attempt)["alias"];
    newest_first[(*attempt)["student_id"]].push_back(std::move(*attempt));
  }
  std::vector<Json> best;
  for (const auto& [student, own] : newest_first) best.push_back(Ranked(own).front());
  return Ranked(best);
}

}  // namespace digitlab::classroom
