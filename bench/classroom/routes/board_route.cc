// What the projector shows. With aliases, no name leaves the server by this route.
#include <algorithm>
#include <set>

#include "bench/classroom/ladder/coach.h"
#include "bench/classroom/ladder/heats.h"
#include "bench/classroom/ladder/ladder.h"
#include "bench/classroom/ladder/ours.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/store/standings.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"

namespace digitlab::classroom {
namespace {

Timing LastTime(const Attempt& attempt) { return attempt.timing->curve.back().AsTiming(); }

// Such as "1", "2=", "2=", by attempt. As in compare, a time that ties with the first of a group
// shares its place.
std::map<Id, std::string> TimePlaces(std::vector<Attempt> timed, std::size_t end) {
  std::erase_if(timed, [&](const Attempt& each) { return each.timing->curve.back().size != end; });
  std::ranges::stable_sort(timed, {}, [](const Attempt& each) { return LastTime(each).median; });
  std::map<Id, std::string> places;
  for (std::size_t at = 0, first = 0; at < timed.size(); ++at) {
    if (!Tied(LastTime(timed[at]), LastTime(timed[first]))) first = at;
    places[timed[first].id] = places[timed[at].id] =
        std::to_string(first + 1) + (first < at ? "=" : "");
  }
  return places;
}

// The round's problem, or else that of the newest submission. A folder that was named for this run
// goes before last week's work, unless it has been tried already.
std::string ProblemInHand(const Classroom& room, const std::vector<Attempt>& attempts) {
  if (std::string name = room.store.CurrentRound().problem; !name.empty()) return name;
  const ServedProblem& first = room.problems.All().front();
  const bool untried = std::ranges::count(attempts, first.name, &Attempt::problem) == 0;
  return attempts.empty() || (first.folder && untried) ? first.name : attempts.back().problem;
}

Json RungJson(const Rung& rung, const ServedProblem& problem, CurveScope scope) {
  return {{"attempts", rung.attempts},
          {"ours", rung.ours},
          {"curve", rung.curve},
          {"grows_like", GrowthOf(rung.curve, scope, problem.size_name)}};
}

absl::Status AddStandings(const Store& store, const ServedProblem& problem, bool aliases,
                          const std::vector<Attempt>& attempts, Json& board) {
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name, aliases));
  std::map<Id, std::string> time_places;
  Json& plots = board["plots"] = Json::array();
  for (const CurveScope scope : {CurveScope::kSolve, CurveScope::kProcess, CurveScope::kQueries}) {
    const std::vector<Attempt> timed = WithCurves(best, scope);
    if (timed.empty()) continue;
    const std::size_t top = TopSize(problem, timed);
    if (scope != CurveScope::kQueries) time_places.merge(TimePlaces(timed, top));
    ASSIGN_OR_RETURN(const Curves ours, ShownCurves(store, problem, scope));
    plots.push_back({{"scope", scope},
                     {"ours", ours},
                     {"in_turns", scope == CurveScope::kQueries || InTurns(timed)},
                     {"top_size", top}});
    for (const Rung& rung : MakeLadder(timed, ours, scope, top))
      plots.back()["ladder"].push_back(RungJson(rung, problem, scope));
  }

  std::map<Id, std::set<std::string>> solved;
  for (const Attempt& attempt : attempts) {
    if (attempt.mark && attempt.mark->verdict == Verdict::kAC)
      solved[attempt.student.id].insert(attempt.problem);
  }
  Json& rows = board["rows"] = Json::array();
  std::set<Id> listed;
  for (const BestAttempt& attempt : best) {
    listed.insert(attempt.student.id);
    Json row = {{"id", attempt.id},
                {"place", attempt.place},
                {"name", attempt.student.ShownName(aliases)},
                {"verdict", VerdictName(attempt.mark->verdict)},
                {"score", attempt.mark->score},
                {"queries", QueriesJson(attempt.mark->queries)},
                {"solved", solved[attempt.student.id]},
                {"awaits_timing", AwaitsCurve(problem, attempt)}};
    if (attempt.HasCurve()) {
      row.update({{"scope", attempt.timing->scope}, {"curve", attempt.timing->curve}});
    }
    if (time_places.contains(attempt.id)) {
      row.update({{"time", FormatSeconds(LastTime(attempt).median)},
                  {"time_place", time_places[attempt.id]}});
    }
    rows.push_back(std::move(row));
  }

  ASSIGN_OR_RETURN(const auto students, store.Students());
  // In the order of the real names, aliases would give those away.
  std::multimap<std::string, Id> others;
  for (const Student& student : students) {
    if (!listed.contains(student.id)) others.emplace(student.ShownName(aliases), student.id);
  }
  for (const auto& [name, id] : others) rows.push_back({{"name", name}, {"solved", solved[id]}});
  return absl::OkStatus();
}

absl::StatusOr<Json> MakeBoard(const Classroom& room, const std::string& asked) {
  const Round round = room.store.CurrentRound();
  ASSIGN_OR_RETURN(const auto attempts, room.store.Attempts());
  ASSIGN_OR_RETURN(const ServedProblem* problem,
                   room.problems.Find(asked.empty() ? ProblemInHand(room, attempts) : asked));
  std::set<std::string> gone;
  std::size_t waiting = 0;
  for (const Attempt& attempt : attempts) {
    if (!room.problems.FindServed(attempt.problem).ok()) {
      gone.insert(attempt.problem);
    } else if (!attempt.mark) {
      ++waiting;
    }
  }
  Json board = {{"url", room.urls.front()},
                {"code", room.store.Code()},
                {"round", round},
                {"problem", problem->name},
                {"gone", gone},
                {"waiting", waiting}};
  RETURN_IF_ERROR(AddStandings(room.store, *problem, round.aliases, attempts, board));
  return board;
}

}  // namespace

absl::StatusOr<Reply> GetBoard(const Call& call) {
  Classroom& room = call.room;
  const std::string asked = call.Parameter("problem");
  if (!asked.empty()) RETURN_IF_ERROR(room.problems.Find(asked).status());
  // A whole class may be watching, so it is made once for each change.
  const std::scoped_lock lock(room.drawing_board);
  auto& [revision, text] = room.boards[asked];
  if (const std::int64_t now = room.store.Revision(); text.empty() || revision != now) {
    ASSIGN_OR_RETURN(const Json board, MakeBoard(room, asked));
    text = Dump(board);
    revision = now;
  }
  return Reply{text};
}

}  // namespace digitlab::classroom
