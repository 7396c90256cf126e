#include "bench/classroom/store/schema.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/text/secrets.h"

namespace digitlab::classroom {
namespace {

// A change here raises kStoreVersion, and comes with a migration. Names are not UNIQUE, since
// SQLite cannot tell which ones are the same: the store checks them.
constexpr const char* kSchema = R"(
CREATE TABLE classroom (
  code TEXT NOT NULL,
  teacher_key TEXT NOT NULL,
  round_json TEXT NOT NULL,
  site_key TEXT NOT NULL DEFAULT '');
CREATE TABLE students (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  alias TEXT NOT NULL,
  token TEXT UNIQUE,
  removed INTEGER NOT NULL DEFAULT 0,
  joined_at TEXT NOT NULL DEFAULT '');
CREATE TABLE problems_set (problem TEXT NOT NULL PRIMARY KEY, last_set_at TEXT NOT NULL);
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
  source TEXT NOT NULL,
  earlier_json TEXT NOT NULL DEFAULT '[]');
CREATE INDEX submissions_by_student ON submissions (student_id);
CREATE TABLE our_curves (
  problem TEXT NOT NULL,
  scope TEXT NOT NULL,
  curves_json TEXT NOT NULL,
  PRIMARY KEY (problem, scope));
)";

constexpr const char* kFromVersion1 = R"(
CREATE TABLE new_students (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  alias TEXT NOT NULL,
  token TEXT UNIQUE,
  removed INTEGER NOT NULL DEFAULT 0);
UPDATE sqlite_sequence SET name = 'new_students' WHERE name = 'students';
INSERT INTO new_students SELECT id, name, alias, token, 0 FROM students;
DROP TABLE students;
ALTER TABLE new_students RENAME TO students;
ALTER TABLE submissions ADD COLUMN earlier_json TEXT NOT NULL DEFAULT '[]';
UPDATE classroom
  SET round_json = json_set(round_json, '$.held_back',
                            json_array(json_extract(round_json, '$.problem')))
  WHERE json_extract(round_json, '$.hold_back');
)";

// Nobody knows when the students of that time joined, so they count as there from the start.
constexpr const char* kFromVersion2 = R"(
ALTER TABLE classroom ADD COLUMN site_key TEXT NOT NULL DEFAULT '';
ALTER TABLE students ADD COLUMN joined_at TEXT NOT NULL DEFAULT '';
CREATE TABLE problems_set (problem TEXT NOT NULL PRIMARY KEY, last_set_at TEXT NOT NULL);
-- These were of other secrets than the marks' means. With no run, they are measured again.
UPDATE submissions SET timing_json = json_remove(timing_json, '$.run')
  WHERE json_extract(timing_json, '$.scope') = 'queries';
)";

std::string NewSiteKeySql() {
  return absl::StrFormat("UPDATE classroom SET site_key = '%s';", RandomSecret(kKeyLength));
}

// With foreign keys on, a dropped table would take the rows that refer to it.
absl::Status ChangeTables(const Database& database, const std::string& sql) {
  return database.RunScript(
      absl::StrFormat("PRAGMA foreign_keys = OFF; BEGIN; %s PRAGMA user_version = %d; COMMIT; "
                      "PRAGMA foreign_keys = ON",
                      sql, kStoreVersion));
}

absl::Status CheckSound(const Database& database) {
  ASSIGN_OR_RETURN(const Json faults, database.Query(R"(
    SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'
    UNION ALL SELECT 1 FROM pragma_foreign_key_check
    UNION ALL SELECT 1 FROM classroom WHERE NOT json_valid(round_json)
    UNION ALL SELECT 1 FROM our_curves WHERE NOT json_valid(curves_json)
    UNION ALL SELECT 1 FROM submissions WHERE NOT (json_valid(terms_json)
      AND json_valid(ifnull(queries_json, 0)) AND json_valid(ifnull(timing_json, 0))
      AND json_valid(ifnull(result_json, 0)))
    LIMIT 1)"));
  return faults.empty() ? absl::OkStatus() : DamagedStore();
}

}  // namespace

absl::Status PrepareTables(const Database& database) {
  ASSIGN_OR_RETURN(const Json found,
                   database.Query("SELECT user_version, (SELECT count(*) FROM "
                                  "sqlite_master) AS parts FROM pragma_user_version"));
  const int version = found[0]["user_version"];
  if (found[0]["parts"] == 0) {
    return ChangeTables(
        database, absl::StrFormat("%s INSERT INTO classroom VALUES ('%s', '%s', '{}', '%s');",
                                  kSchema, RandomSecret(kCodeLength), RandomSecret(kKeyLength),
                                  RandomSecret(kKeyLength)));
  }
  if (version < 1) return BadInput("this is not a classroom's store");
  if (version > kStoreVersion) {
    return BadInput(absl::StrCat("its format is version ", version, ", and this digitlab reads ",
                                 kStoreVersion, "; use a newer digitlab, or another --data"));
  }
  RETURN_IF_ERROR(CheckSound(database));
  if (version == kStoreVersion) return absl::OkStatus();
  return ChangeTables(
      database, absl::StrCat(version == 1 ? kFromVersion1 : "", kFromVersion2, NewSiteKeySql()));
}

}  // namespace digitlab::classroom
