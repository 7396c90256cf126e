// The store's list of students.
#include "absl/strings/str_cat.h"
#include "bench/classroom/store/schema.h"
#include "bench/classroom/store/store.h"
#include "common/text/person_names.h"
#include "common/text/secrets.h"

namespace digitlab::classroom {
namespace {

const std::string kPresentStudents =
    "SELECT id, name, alias, token IS NOT NULL AS seated FROM students WHERE NOT removed";

Student StudentFrom(const Json& row) {
  return {row["id"], row["name"], row["alias"], row["seated"] != 0};
}

}  // namespace

absl::StatusOr<std::vector<Student>> Store::Students() const {
  ASSIGN_OR_RETURN(const Json rows,
                   database_.Query(kPresentStudents + " ORDER BY name COLLATE NOCASE"));
  std::vector<Student> students;
  for (const Json& row : rows) students.push_back(StudentFrom(row));
  return students;
}

absl::StatusOr<Student> Store::StudentWith(const std::string& token) const {
  const std::string sql = kPresentStudents + " AND token = ?";
  ASSIGN_OR_RETURN(const Json row, OnlyRow(database_.Query(sql, {token}), "student"));
  return StudentFrom(row);
}

absl::StatusOr<std::vector<Student>> Store::Namesakes(const std::string& name, Id but) const {
  ASSIGN_OR_RETURN(std::vector<Student> students, Students());
  std::erase_if(students, [but, key = NameKey(name)](const Student& student) {
    return student.id == but || NameKey(student.name) != key;
  });
  return students;
}

absl::Status Store::ChangeStudent(const std::string& sql, const std::vector<Json>& values) {
  return OnlyRow(database_.Query(sql + " RETURNING id", values), "student").status();
}

absl::Status Store::AddStudent(const std::string& name, const std::string& token) {
  const std::scoped_lock lock(naming_);
  ASSIGN_OR_RETURN(const auto namesakes, Namesakes(name));
  if (!namesakes.empty()) {
    return absl::AlreadyExistsError(
        "somebody has joined with that name. If it was you, ask the teacher to let you rejoin; if "
        "not, add your surname");
  }
  // Not of the name, or a classmate could work it out.
  const std::string alias = "Student " + RandomSecret(5);
  RETURN_IF_ERROR(database_.Change(
      "INSERT INTO students (name, alias, token, joined_at) VALUES (?, ?, ?, " + kSqlNow + ")",
      {name, alias, token}));
  // A failure costs at most a zero in the marks, and the student must still get their token.
  ExtendLesson().IgnoreError();
  return absl::OkStatus();
}

absl::Status Store::Rename(Id student, const std::string& name) {
  const std::scoped_lock lock(naming_);
  ASSIGN_OR_RETURN(const auto namesakes, Namesakes(name, student));
  if (!namesakes.empty()) return absl::AlreadyExistsError("another student has that name");
  return ChangeStudent("UPDATE students SET name = ? WHERE id = ?", {name, student});
}

absl::Status Store::Unseat(Id student) {
  return ChangeStudent("UPDATE students SET token = NULL WHERE id = ?", {student});
}

absl::Status Store::Reseat(const std::string& name, const std::string& token) {
  const std::scoped_lock lock(naming_);
  ASSIGN_OR_RETURN(auto namesakes, Namesakes(name));
  // A store of version 1 may hold two, whom only the exact spelling tells apart.
  if (namesakes.size() > 1) {
    std::erase_if(namesakes, [&](const Student& student) { return student.name != name; });
  }
  if (namesakes.empty()) return absl::NotFoundError("there is no such student");
  return ChangeStudent("UPDATE students SET token = ? WHERE id = ? AND token IS NULL",
                       {token, namesakes.front().id});
}

absl::Status Store::Remove(Id student) {
  return ChangeStudent("UPDATE students SET removed = 1 WHERE id = ?", {student});
}

absl::StatusOr<std::vector<RemovedStudent>> Store::RemovedStudents() const {
  const char* sql =
      "SELECT id, name, (SELECT count(*) FROM submissions WHERE student_id = students.id) "
      "AS attempts FROM students WHERE removed ORDER BY name COLLATE NOCASE";
  ASSIGN_OR_RETURN(const Json rows, database_.Query(sql));
  return rows.get<std::vector<RemovedStudent>>();
}

absl::Status Store::Restore(Id student) {
  const std::scoped_lock lock(naming_);
  const char* sql = "SELECT name, removed FROM students WHERE id = ?";
  ASSIGN_OR_RETURN(const Json row, OnlyRow(database_.Query(sql, {student}), "student"));
  if (row["removed"] == 0) return absl::OkStatus();
  std::string name = row["name"];
  for (int number = 2;; ++number) {
    ASSIGN_OR_RETURN(const auto namesakes, Namesakes(name));
    if (namesakes.empty()) break;
    name = absl::StrCat(row["name"].get<std::string>(), " (", number, ")");
  }
  return ChangeStudent("UPDATE students SET removed = 0, name = ? WHERE id = ?", {name, student});
}

absl::Status Store::Erase(Id student) {
  ASSIGN_OR_RETURN(const Json present,
                   database_.Query(kPresentStudents + " AND id = ?", {student}));
  if (!present.empty()) return absl::FailedPreconditionError("remove the student first");
  return ChangeStudent("DELETE FROM students WHERE id = ? AND removed", {student});
}

}  // namespace digitlab::classroom
