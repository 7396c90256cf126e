// Which students each problem was set for.
//
// That it is still the round's problem does not tell: last week's is, until the teacher chooses
// another. So a problem counts as set when the teacher chooses or opens it, and when anyone hands
// it in.
#include "bench/classroom/store/schema.h"
#include "bench/classroom/store/store.h"

namespace digitlab::classroom {

absl::Status Store::NoteAsSet(const std::string& problem) {
  return database_.Change("REPLACE INTO problems_set VALUES (?, " + kSqlNow + ")", {problem});
}

// To someone who joins in the middle of a lesson, its problems are set too. A lesson is over once
// the round is closed, the server is stopped, or nothing has happened for three hours.
absl::Status Store::ExtendLesson() {
  const Round round = CurrentRound();
  if (!round.open) return absl::OkStatus();
  return database_.Change("UPDATE problems_set SET last_set_at = " + kSqlNow +
                              " WHERE ? IN (problem, '') AND last_set_at >= ? AND "
                              "julianday(last_set_at) > julianday('now', '-3 hours')",
                          {round.problem, opened_at_});
}

absl::StatusOr<std::set<Id>> Store::JoinedTooLateFor(const std::string& problem) const {
  const char* sql =
      "SELECT id FROM students WHERE joined_at > "
      "ifnull((SELECT last_set_at FROM problems_set WHERE problem = ?), '')";
  ASSIGN_OR_RETURN(const Json rows, database_.Query(sql, {problem}));
  std::set<Id> students;
  for (const Json& row : rows) students.insert(row["id"].get<Id>());
  return students;
}

}  // namespace digitlab::classroom
