#include "bench/classroom/store/store.h"

#include <fcntl.h>

#include "bench/classroom/store/schema.h"
#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

const std::string kAttemptColumns =
    "SELECT submissions.id, student_id, name, alias, token IS NOT NULL AS seated, problem, "
    "file_name, submitted_at, judging, verdict, score, largest_size, queries_json, timing_json";
const std::string kWithStudent = " FROM submissions JOIN students ON students.id = student_id";

Verdict VerdictFrom(const Json& name) {
  auto verdict = Verdict::kAC;
  while (verdict != Verdict::kNJ && name != VerdictName(verdict)) {
    verdict = static_cast<Verdict>(static_cast<int>(verdict) + 1);
  }
  return verdict;
}

std::optional<QueryCounts> QueriesFrom(const Json& json) {
  if (json.is_null()) return std::nullopt;
  QueryCounts queries{json.at("mean"), json.at("worst")};
  if (!json.at("adversary").is_null()) queries.adversary = json["adversary"].get<std::size_t>();
  return queries;
}

Attempt AttemptFrom(const Json& row) {
  Attempt attempt{.id = row["id"],
                  .student = {row["student_id"], row["name"], row["alias"], row["seated"] != 0},
                  .problem = row["problem"],
                  .file_name = row["file_name"],
                  .submitted_at = row["submitted_at"],
                  .judging = row["judging"]};
  if (!row["verdict"].is_null()) {
    attempt.mark = Mark{VerdictFrom(row["verdict"]), row["score"], row["largest_size"],
                        QueriesFrom(row["queries"])};
  }
  if (!row["timing"].is_null()) attempt.timing = row["timing"].get<AttemptTiming>();
  return attempt;
}

WholeAttempt WholeAttemptFrom(const Json& row) {
  WholeAttempt attempt{AttemptFrom(row), row["source"], row["terms"].get<Terms>()};
  for (const Json& mark : row["earlier"]) {
    attempt.earlier.push_back(
        {VerdictFrom(mark.at("verdict")), mark.at("score"), mark.at("terms").get<Terms>()});
  }
  attempt.report = row["result"];
  const auto read = [&report = attempt.report](const char* key, auto& field) {
    if (report.contains(key) && !report[key].is_null()) report[key].get_to(field);
  };
  read("passed", attempt.passed);
  read("tests", attempt.tests);
  read("language", attempt.language);
  read("reason", attempt.reason);
  if (attempt.report.contains("subtasks") && !attempt.report["subtasks"].empty())
    attempt.largest_test = attempt.report["subtasks"].back().at("max_size");
  return attempt;
}

// Others who use this computer must not read the keys.
absl::StatusOr<Database> OpenPrivately(const std::filesystem::path& file) {
  RETURN_IF_ERROR(PrepareFolder(file.parent_path()));
  if (!exists(file)) Descriptor(open(file.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600)).Close();
  return Database::Open(file);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Store>> Store::Open(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kStoreFileName;
  absl::StatusOr<Database> database = OpenPrivately(file);
  absl::Status status = database.status();
  if (database.ok()) {
    std::unique_ptr<Store> store(new Store(*std::move(database)));
    if (status = store->Load(); status.ok()) return store;
  }
  return absl::Status(status.code(), Printable(file.string()) + ": " + Message(status));
}

absl::Status Store::Load() {
  RETURN_IF_ERROR(PrepareTables(database_));
  ASSIGN_OR_RETURN(
      const Json row,
      OnlyRow(database_.Query("SELECT *, " + kSqlNow + " AS now FROM classroom"), "class"));
  code_ = row["code"];
  teacher_key_ = row["teacher_key"];
  site_key_ = row["site_key"];
  opened_at_ = row["now"];
  round_ = row["round"];
  ASSIGN_OR_RETURN(last_before_round_, NewestAttempt());
  return absl::OkStatus();
}

absl::StatusOr<Id> Store::NewestAttempt() const {
  ASSIGN_OR_RETURN(const Json rows,
                   database_.Query("SELECT ifnull(max(id), 0) AS id FROM submissions"));
  return rows[0]["id"].get<Id>();
}

Round Store::CurrentRound() const {
  const std::scoped_lock lock(round_mutex_);
  return round_;
}

absl::Status Store::SetRound(const Round& round) {
  const std::scoped_lock lock(round_mutex_);
  if (!round.problem.empty() && (round.problem != round_.problem || (round.open && !round_.open)))
    RETURN_IF_ERROR(NoteAsSet(round.problem));
  RETURN_IF_ERROR(database_.Change("UPDATE classroom SET round_json = ?", {Json(round)}));
  if (round.problem != round_.problem) {
    ASSIGN_OR_RETURN(last_before_round_, NewestAttempt());
  }
  round_ = round;
  return absl::OkStatus();
}

absl::StatusOr<Id> Store::AddAttempt(Id student, const std::string& problem,
                                     const std::string& file_name, const std::string& source,
                                     const Terms& terms) {
  RETURN_IF_ERROR(NoteAsSet(problem));
  const char* sql =
      "INSERT INTO submissions (student_id, problem, file_name, source, terms_json, submitted_at) "
      "VALUES (?, ?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ')) RETURNING id";
  ASSIGN_OR_RETURN(const Json rows,
                   database_.Query(sql, {student, problem, file_name, source, Json(terms)}));
  return rows[0]["id"].get<Id>();
}

absl::StatusOr<WholeAttempt> Store::AttemptWith(Id id) const {
  const std::string sql = kAttemptColumns + ", source, terms_json, earlier_json, result_json" +
                          kWithStudent + " WHERE submissions.id = ?";
  ASSIGN_OR_RETURN(const Json row, OnlyRow(database_.Query(sql, {id}), "submission"));
  return WholeAttemptFrom(row);
}

absl::StatusOr<std::vector<Attempt>> Store::AttemptsWhere(const std::string& sql,
                                                          const std::vector<Json>& values) const {
  const std::string query =
      kAttemptColumns + kWithStudent + " WHERE NOT removed AND " + sql + " ORDER BY submissions.id";
  ASSIGN_OR_RETURN(const Json rows, database_.Query(query, values));
  std::vector<Attempt> attempts;
  for (const Json& row : rows) attempts.push_back(AttemptFrom(row));
  return attempts;
}

absl::StatusOr<std::vector<Attempt>> Store::Attempts(Id student) const {
  if (student == kEveryone) return AttemptsWhere("true", {});
  return AttemptsWhere("student_id = ?", {student});
}

absl::StatusOr<std::vector<Attempt>> Store::JudgedAttempts(const std::string& problem,
                                                           Id student) const {
  return AttemptsWhere("problem = ? AND verdict IS NOT NULL AND ? IN (student_id, ?)",
                       {problem, student, kEveryone});
}

absl::StatusOr<std::vector<std::string>> Store::AttemptedProblems() const {
  ASSIGN_OR_RETURN(const Json rows,
                   database_.Query("SELECT DISTINCT problem FROM submissions ORDER BY problem"));
  std::vector<std::string> names;
  for (const Json& row : rows) names.push_back(row["problem"]);
  return names;
}

absl::Status Store::SetMark(const Attempt& attempt, const Mark& mark, const Json& report) {
  return database_.Change(
      "UPDATE submissions SET verdict = ?, score = ?, largest_size = ?, queries_json = ?, "
      "result_json = ? WHERE id = ? AND judging = ?",
      {VerdictName(mark.verdict), mark.score, mark.largest_size, QueriesJson(mark.queries), report,
       attempt.id, attempt.judging});
}

absl::Status Store::SetTiming(const Attempt& attempt, const AttemptTiming& timing) {
  return database_.Change("UPDATE submissions SET timing_json = ? WHERE id = ? AND judging = ?",
                          {Json(timing), attempt.id, attempt.judging});
}

absl::StatusOr<std::size_t> Store::ClearMarks(const std::string& sql,
                                              const std::vector<Json>& values) {
  const std::string clear = R"(UPDATE submissions SET
    earlier_json = iif(verdict IS NULL, earlier_json, json_insert(earlier_json, '$[#]',
      json_object('verdict', verdict, 'score', score, 'terms', json(terms_json)))),
    judging = judging + 1, verdict = NULL, score = NULL, largest_size = NULL, queries_json = NULL,
    timing_json = NULL, result_json = NULL, )";
  ASSIGN_OR_RETURN(const Json rows, database_.Query(clear + sql + " RETURNING id", values));
  return rows.size();
}

absl::StatusOr<std::size_t> Store::JudgeAgain(const std::string& problem, const Terms& terms) {
  return ClearMarks("terms_json = ? WHERE problem = ?", {Json(terms), problem});
}

absl::StatusOr<std::size_t> Store::JudgeRoundAgain(const std::string& problem, const Terms& terms) {
  const std::scoped_lock lock(round_mutex_);
  return ClearMarks(R"(terms_json = json_set(terms_json,
    '$.seconds', max(json_extract(terms_json, '$.seconds'), json_extract(?1, '$.seconds')),
    '$.memory_mb', max(json_extract(terms_json, '$.memory_mb'), json_extract(?1, '$.memory_mb')),
    '$.stack_mb', max(json_extract(terms_json, '$.stack_mb'), json_extract(?1, '$.stack_mb')))
    WHERE id > ?2 AND problem = ?3)",
                    {Json(terms), last_before_round_, problem});
}

std::string Store::CurveKey(const std::string& problem) const {
  return editions_.contains(problem) ? problem + "@" + editions_.at(problem) : problem;
}

absl::Status Store::UseEdition(const std::string& problem, const std::string& edition) {
  editions_[problem] = edition;
  // Ours are stored with the first curve of any student.
  ASSIGN_OR_RETURN(const Json rows, database_.Query("SELECT 1 FROM our_curves WHERE problem = ?",
                                                    {CurveKey(problem)}));
  if (edition.empty() || !rows.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(
      database_.Change("DELETE FROM our_curves WHERE instr(problem, ?) = 1", {problem + "@"}));
  return database_.Change("UPDATE submissions SET timing_json = NULL WHERE problem = ?", {problem});
}

absl::StatusOr<Curves> Store::OurCurves(const std::string& problem, CurveScope scope) const {
  const char* sql = "SELECT curves_json FROM our_curves WHERE problem = ? AND scope = ?";
  ASSIGN_OR_RETURN(const Json rows, database_.Query(sql, {CurveKey(problem), scope}));
  return rows.empty() ? Curves() : rows[0]["curves"].get<Curves>();
}

absl::Status Store::SetOurCurves(const std::string& problem, CurveScope scope,
                                 const Curves& curves) {
  return database_.Change("REPLACE INTO our_curves VALUES (?, ?, ?)",
                          {CurveKey(problem), scope, Json(curves)});
}

}  // namespace digitlab::classroom
