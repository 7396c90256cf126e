#include "bench/classroom/store/store.h"

#include <fcntl.h>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/text/secrets.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

// A change here raises kStoreVersion, and comes with a migration in Load().
constexpr const char* kSchema = R"(
CREATE TABLE classroom (code TEXT NOT NULL, teacher_key TEXT NOT NULL, round_json TEXT NOT NULL);
CREATE TABLE students (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  alias TEXT NOT NULL,
  token TEXT UNIQUE);
CREATE TABLE submissions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  problem TEXT NOT NULL,
  file_name TEXT NOT NULL,
  submitted_at TEXT NOT NULL,
  terms_json TEXT NOT NULL,
  judging INTEGER NOT NULL DEFAULT 1,
  verdict TEXT,
  score INTEGER,
  largest_size INTEGER,
  queries_json TEXT,
  timing_json TEXT,
  result_json TEXT,
  source TEXT NOT NULL);
CREATE INDEX submissions_by_student ON submissions (student_id);
CREATE TABLE our_curves (
  problem TEXT NOT NULL,
  scope TEXT NOT NULL,
  curves_json TEXT NOT NULL,
  PRIMARY KEY (problem, scope));
)";

const std::string kStudentColumns = "SELECT id, name, alias, token IS NOT NULL AS seated";
const std::string kAttemptColumns =
    "SELECT submissions.id, student_id, problem, file_name, submitted_at, judging, verdict, score";
const std::string kWithStudent =
    ", name, alias FROM submissions JOIN students ON students.id = student_id";

absl::StatusOr<Json> OnlyRow(const absl::StatusOr<Json>& rows, const std::string& what) {
  RETURN_IF_ERROR(rows.status());
  if (rows->empty()) return absl::NotFoundError("there is no such " + what);
  return rows->front();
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
  ASSIGN_OR_RETURN(const Json found,
                   database_.Query("SELECT user_version, (SELECT count(*) FROM "
                                   "sqlite_master) AS parts FROM pragma_user_version"));
  const int version = found[0]["user_version"];
  if (found[0]["parts"] == 0) {
    RETURN_IF_ERROR(database_.RunScript(absl::StrFormat(
        "BEGIN; %s INSERT INTO classroom VALUES ('%s', '%s', '{}'); PRAGMA user_version = %d; "
        "COMMIT",
        kSchema, RandomSecret(kCodeLength), RandomSecret(kKeyLength), kStoreVersion)));
  } else if (version == 0) {
    return BadInput("this is not a classroom's store");
  } else if (version != kStoreVersion) {
    return BadInput(absl::StrCat("its format is version ", version, ", and this digitlab reads ",
                                 kStoreVersion, "; use a newer digitlab, or another --data"));
  }
  ASSIGN_OR_RETURN(const Json row, OnlyRow(database_.Query("SELECT * FROM classroom"), "class"));
  code_ = row["code"];
  teacher_key_ = row["teacher_key"];
  round_ = row["round"];
  return absl::OkStatus();
}

Round Store::CurrentRound() const {
  const std::scoped_lock lock(round_mutex_);
  return round_;
}

absl::Status Store::SetRound(const Round& round) {
  const std::scoped_lock lock(round_mutex_);
  RETURN_IF_ERROR(database_.Change("UPDATE classroom SET round_json = ?", {Json(round)}));
  round_ = round;
  return absl::OkStatus();
}

absl::StatusOr<Json> Store::Students() const {
  return database_.Query(kStudentColumns + " FROM students ORDER BY name");
}

absl::StatusOr<Json> Store::StudentWith(const std::string& token) const {
  return OnlyRow(database_.Query(kStudentColumns + " FROM students WHERE token = ?", {token}),
                 "student");
}

absl::Status Store::AddStudent(const std::string& name, const std::string& token) {
  // Not of the name, or a classmate could work it out.
  const std::string alias = "Student " + RandomSecret(5);
  return database_.Change("INSERT INTO students (name, alias, token) VALUES (?, ?, ?)",
                          {name, alias, token});
}

absl::Status Store::Rename(Id student, const std::string& name) {
  const char* sql = "UPDATE students SET name = ? WHERE id = ? RETURNING id";
  return OnlyRow(database_.Query(sql, {name, student}), "student").status();
}

absl::Status Store::Unseat(Id student) {
  const char* sql = "UPDATE students SET token = NULL WHERE id = ? RETURNING id";
  return OnlyRow(database_.Query(sql, {student}), "student").status();
}

absl::Status Store::Reseat(const std::string& name, const std::string& token) {
  const char* sql = "UPDATE students SET token = ? WHERE name = ? AND token IS NULL RETURNING id";
  return OnlyRow(database_.Query(sql, {token, name}), "student").status();
}

absl::Status Store::Remove(Id student) {
  const char* sql = "DELETE FROM students WHERE id = ? RETURNING id";
  return OnlyRow(database_.Query(sql, {student}), "student").status();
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
      database_.Query("SELECT submissions.*" + kWithStudent + " WHERE submissions.id = ?", {id}),
      "submission");
}

absl::StatusOr<Json> Store::Attempts(Id student) const {
  if (student == kEveryone)
    return database_.Query(kAttemptColumns + " FROM submissions ORDER BY id");
  return database_.Query(kAttemptColumns + " FROM submissions WHERE student_id = ? ORDER BY id",
                         {student});
}

absl::StatusOr<Json> Store::JudgedAttempts(const std::string& problem, Id student) const {
  return database_.Query(kAttemptColumns + ", largest_size, queries_json, timing_json" +
                             kWithStudent +
                             " WHERE problem = ? AND verdict IS NOT NULL AND ? IN (student_id, ?)"
                             " ORDER BY submissions.id",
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

absl::Status Store::JudgeAgain(const std::string& problem, const Terms& terms) {
  return database_.Change(
      "UPDATE submissions SET judging = judging + 1, terms_json = ?, verdict = NULL, score = NULL, "
      "largest_size = NULL, queries_json = NULL, timing_json = NULL, result_json = NULL "
      "WHERE problem = ?",
      {Json(terms), problem});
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
