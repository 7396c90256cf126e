#include "bench/classroom/store/store.h"

#include <fcntl.h>

#include "bench/classroom/store/schema.h"
#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

const std::string kAttemptColumns =
    "SELECT submissions.id, student_id, problem, file_name, submitted_at, judging, verdict, score";
const std::string kWithStudent = " FROM submissions JOIN students ON students.id = student_id";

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
  ASSIGN_OR_RETURN(const Json row, OnlyRow(database_.Query("SELECT * FROM classroom"), "class"));
  code_ = row["code"];
  teacher_key_ = row["teacher_key"];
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
  RETURN_IF_ERROR(database_.Change("UPDATE classroom SET round_json = ?", {Json(round)}));
  if (round.problem != round_.problem) {
    ASSIGN_OR_RETURN(last_before_round_, NewestAttempt());
  }
  round_ = round;
  return absl::OkStatus();
}

absl::StatusOr<Id> Store::AddSubmission(Id student, const std::string& problem,
                                        const std::string& file_name, const std::string& source,
                                        const Terms& terms) {
  const char* sql =
      "INSERT INTO submissions (student_id, problem, file_name, source, terms_json, submitted_at) "
      "VALUES (?, ?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ')) RETURNING id";
  ASSIGN_OR_RETURN(const Json rows,
                   database_.Query(sql, {student, problem, file_name, source, Json(terms)}));
  return rows[0]["id"].get<Id>();
}

absl::StatusOr<Json> Store::SubmissionWith(Id id) const {
  return OnlyRow(
      database_.Query(
          "SELECT submissions.*, name, alias" + kWithStudent + " WHERE submissions.id = ?", {id}),
      "submission");
}

absl::StatusOr<Json> Store::Attempts(Id student) const {
  const std::string all = kAttemptColumns + kWithStudent + " WHERE NOT removed";
  if (student == kEveryone) return database_.Query(all + " ORDER BY submissions.id");
  return database_.Query(all + " AND student_id = ? ORDER BY submissions.id", {student});
}

absl::StatusOr<Json> Store::JudgedAttempts(const std::string& problem, Id student) const {
  return database_.Query(
      kAttemptColumns + ", largest_size, queries_json, timing_json, name, alias" + kWithStudent +
          " WHERE NOT removed AND problem = ? AND verdict IS NOT NULL"
          " AND ? IN (student_id, ?) ORDER BY submissions.id",
      {problem, student, kEveryone});
}

absl::Status Store::SetResult(const Json& submission, const Json& result) {
  Json queries;
  if (!result.value("mean_queries", Json()).is_null()) {
    queries = {{"mean", result["mean_queries"]},
               {"worst", result["worst_queries"]},
               {"adversary", result["adversary_queries"]}};
  }
  return database_.Change(
      "UPDATE submissions SET verdict = ?, score = ?, largest_size = ?, queries_json = ?, "
      "result_json = ? WHERE id = ? AND judging = ?",
      {result["verdict"], result["score"], result["largest_size"], queries, result,
       submission["id"], submission["judging"]});
}

absl::Status Store::SetTiming(const Json& submission, const Json& timing) {
  return database_.Change("UPDATE submissions SET timing_json = ? WHERE id = ? AND judging = ?",
                          {timing, submission["id"], submission["judging"]});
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

absl::StatusOr<std::size_t> Store::JudgeRoundAgain() {
  const std::scoped_lock lock(round_mutex_);
  return ClearMarks(R"(terms_json = json_set(terms_json,
    '$.seconds', max(json_extract(terms_json, '$.seconds'), json_extract(?1, '$.seconds')),
    '$.memory_mb', max(json_extract(terms_json, '$.memory_mb'), json_extract(?1, '$.memory_mb')),
    '$.stack_mb', max(json_extract(terms_json, '$.stack_mb'), json_extract(?1, '$.stack_mb')))
    WHERE id > ?2)",
                    {Json(round_.terms), last_before_round_});
}

absl::StatusOr<Json> Store::OurCurves(const std::string& problem, const std::string& scope) const {
  const char* sql = "SELECT curves_json FROM our_curves WHERE problem = ? AND scope = ?";
  ASSIGN_OR_RETURN(const Json rows, database_.Query(sql, {problem, scope}));
  return rows.empty() ? Json::object() : rows[0]["curves"];
}

absl::Status Store::SetOurCurves(const std::string& problem, const std::string& scope,
                                 const Json& curves) {
  return database_.Change("REPLACE INTO our_curves VALUES (?, ?, ?)", {problem, scope, curves});
}

}  // namespace digitlab::classroom
