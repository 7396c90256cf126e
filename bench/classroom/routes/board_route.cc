// What the projector shows. With aliases, no name leaves the server by this route.
#include <algorithm>
#include <set>

#include "approaches/problems.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/store/standings.h"
#include "bench/classroom/work/timekeeper.h"
#include "bench/measure/results/blank_results.h"
#include "plots/tables/ranking.h"

namespace digitlab::classroom {
namespace {

// Gives each row of this scope its `time` and `time_place` at the largest size, as compare would.
void AddTimePlaces(const Problem& problem, const std::string& scope, Json& rows) {
  ProblemResults results = BlankResults(problem);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (rows[at].value("scope", "") != scope) continue;
    const Json& last = rows[at]["curve"].back();
    results.batch->measurements.push_back({.name = std::to_string(at),
                                           .shape = results.shapes.front(),
                                           .size = last["size"],
                                           .timing = {last["value"], last["low"], last["high"]}});
  }
  for (const RankedRow& ranked : TimeRankingRows(results, problem.max_size, Scope::kSolve)) {
    rows[std::stoul(ranked.name)].update(
        {{"time", ranked.cells.front()}, {"time_place", ranked.place}});
  }
}

// The round's problem, or else that of the newest submission.
std::string ProblemInHand(const Round& round, const Json& attempts) {
  if (!round.problem.empty()) return round.problem;
  return attempts.empty() ? AllProblems().front().name
                          : attempts.back()["problem"].get<std::string>();
}

absl::Status AddStandings(const Store& store, const Problem& problem, bool aliases,
                          const Json& attempts, Json& board) {
  std::map<Id, std::set<std::string>> solved;
  for (const Json& attempt : attempts) {
    if (attempt["verdict"] == "AC")
      solved[attempt["student_id"]].insert(attempt["problem"].get<std::string>());
  }
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name, aliases));
  Json& rows = board["rows"] = Json::array();
  std::map<std::string, std::set<std::string>> runs;  // By scope.
  std::set<Id> listed;
  for (const Json& attempt : best) {
    listed.insert(attempt["student_id"].get<Id>());
    Json row = {{"solved", solved[attempt["student_id"]]},
                {"awaits_timing", AwaitsCurve(problem, attempt)}};
    for (const char* key : {"id", "place", "name", "verdict", "score", "queries"})
      row[key] = attempt[key];
    if (const Json& timing = attempt["timing"]; timing.contains("curve")) {
      row.update({{"scope", timing["scope"]}, {"curve", timing["curve"]}});
      runs[timing["scope"]].insert(timing["run"].get<std::string>());
    }
    rows.push_back(std::move(row));
  }
  board["plots"] = Json::array();
  for (const auto& [scope, own_runs] : runs) {
    if (problem.batch) AddTimePlaces(problem, scope, rows);
    ASSIGN_OR_RETURN(const Json ours, ShownCurves(store, problem.name, scope));
    board["plots"].push_back(
        {{"scope", scope}, {"ours", ours}, {"in_turns", own_runs.size() == 1}});
  }

  ASSIGN_OR_RETURN(const Json students, store.Students());
  // In the order of the real names, aliases would give those away.
  std::multimap<std::string, Id> others;
  for (const Json& student : students) {
    if (!listed.contains(student["id"]))
      others.emplace(student[aliases ? "alias" : "name"], student["id"]);
  }
  for (const auto& [name, id] : others) rows.push_back({{"name", name}, {"solved", solved[id]}});
  return absl::OkStatus();
}

absl::StatusOr<Json> MakeBoard(const Classroom& room, const std::string& asked) {
  const Round round = room.store.CurrentRound();
  ASSIGN_OR_RETURN(const Json attempts, room.store.Attempts());
  ASSIGN_OR_RETURN(const Problem* problem,
                   FindProblem(asked.empty() ? ProblemInHand(round, attempts) : asked));
  const auto waits = [](const Json& attempt) { return attempt["verdict"].is_null(); };
  Json board = {{"url", room.urls.front()},
                {"code", room.store.Code()},
                {"round", round},
                {"problem", problem->name},
                {"waiting", std::count_if(attempts.begin(), attempts.end(), waits)}};
  RETURN_IF_ERROR(AddStandings(room.store, *problem, round.aliases, attempts, board));
  return board;
}

}  // namespace

absl::StatusOr<Reply> GetBoard(const Call& call) {
  Classroom& room = call.room;
  const std::string asked = call.Parameter("problem");
  if (!asked.empty()) RETURN_IF_ERROR(FindProblem(asked).status());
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
