// All that a classroom keeps. The queries are in store.cc, students.cc and lessons.cc.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "bench/classroom/store/attempt.h"
#include "bench/classroom/store/database.h"

namespace digitlab::classroom {

inline constexpr const char* kStoreFileName = "classroom.sqlite";

inline constexpr Id kEveryone = 0;  // In place of one student.

// Any thread may use it. What asks for one row fails with NotFound if there is none.
class Store {
 public:
  static absl::StatusOr<std::unique_ptr<Store>> Open(const std::filesystem::path& folder);

  const std::string& Code() const { return code_; }
  const std::string& TeacherKey() const { return teacher_key_; }
  // It opens the write-ups that are held back, and nothing else.
  const std::string& SiteKey() const { return site_key_; }
  std::int64_t Revision() const { return database_.Revision(); }
  absl::StatusOr<std::string> Backup() const { return database_.Backup(); }
  absl::Status CheckInPlace() const { return database_.CheckInPlace(); }

  Round CurrentRound() const;
  absl::Status SetRound(const Round& round);

  absl::StatusOr<std::vector<Student>> Students() const;
  absl::StatusOr<Student> StudentWith(const std::string& token) const;
  // These two fail with AlreadyExists if another student's name has the same NameKey().
  absl::Status AddStudent(const std::string& name, const std::string& token);
  absl::Status Rename(Id student, const std::string& name);
  absl::Status Unseat(Id student);
  absl::Status Reseat(const std::string& name, const std::string& token);

  // Those who joined after the last lesson in which it was set.
  absl::StatusOr<std::set<Id>> JoinedTooLateFor(const std::string& problem) const;

  // A removed student, and their attempts, are in no other list until they are restored. If their
  // name has been taken by then, it gets a number. Only a removed student can be erased.
  absl::Status Remove(Id student);
  absl::StatusOr<std::vector<RemovedStudent>> RemovedStudents() const;
  absl::Status Restore(Id student);
  absl::Status Erase(Id student);

  absl::StatusOr<Id> AddAttempt(Id student, const std::string& problem,
                                const std::string& file_name, const std::string& source,
                                const Terms& terms);
  absl::StatusOr<WholeAttempt> AttemptWith(Id id) const;
  // Oldest first.
  absl::StatusOr<std::vector<Attempt>> Attempts(Id student = kEveryone) const;
  absl::StatusOr<std::vector<Attempt>> JudgedAttempts(const std::string& problem, Id student) const;
  // Those of removed students too.
  absl::StatusOr<std::vector<std::string>> AttemptedProblems() const;

  // These have no effect if the attempt was sent to be judged again in the meantime.
  absl::Status SetMark(const Attempt& attempt, const Mark& mark, const Json& report);
  absl::Status SetTiming(const Attempt& attempt, const AttemptTiming& timing);

  // Each mark that these take away joins the attempt's `earlier`, with its terms. They give the
  // number of attempts.
  absl::StatusOr<std::size_t> JudgeAgain(const std::string& problem, const Terms& terms);
  // What was handed in since the store was opened, or the round's problem changed. Each limit is
  // the more generous of the attempt's and that of `terms`.
  absl::StatusOr<std::size_t> JudgeRoundAgain(const std::string& problem, const Terms& terms);

  // The curves of our own approaches.
  absl::StatusOr<Curves> OurCurves(const std::string& problem, CurveScope scope) const;
  absl::Status SetOurCurves(const std::string& problem, CurveScope scope, const Curves& curves);
  // Drops every curve of the problem, the students' too, unless they are of this edition of its
  // folder. With no edition, it only hides ours. Call it before any thread starts.
  absl::Status UseEdition(const std::string& problem, const std::string& edition);

 private:
  explicit Store(Database database) : database_(std::move(database)) {}
  absl::Status Load();
  std::string CurveKey(const std::string& problem) const;
  absl::StatusOr<Id> NewestAttempt() const;
  absl::StatusOr<std::vector<Attempt>> AttemptsWhere(const std::string& sql,
                                                     const std::vector<Json>& values) const;
  absl::StatusOr<std::vector<Student>> Namesakes(const std::string& name, Id but = kEveryone) const;
  absl::Status NoteAsSet(const std::string& problem);
  absl::Status ExtendLesson();
  absl::Status ChangeStudent(const std::string& sql, const std::vector<Json>& values);
  absl::StatusOr<std::size_t> ClearMarks(const std::string& sql, const std::vector<Json>& values);

  Database database_;
  std::string code_;
  std::string teacher_key_;
  std::string site_key_;
  std::string opened_at_;
  std::map<std::string, std::string> editions_;  // By problem.
  std::mutex naming_;                            // Held from checking a name to using it.
  mutable std::mutex round_mutex_;
  Round round_;
  Id last_before_round_ = 0;
};

}  // namespace digitlab::classroom
