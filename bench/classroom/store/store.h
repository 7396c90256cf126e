// All that a classroom keeps. The queries are in store.cc and students.cc.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "bench/classroom/store/database.h"
#include "bench/classroom/store/round.h"

namespace digitlab::classroom {

inline constexpr const char* kStoreFileName = "classroom.sqlite";

using Id = std::int64_t;
inline constexpr Id kEveryone = 0;  // In place of one student.

// Any thread may use it. What asks for one row fails with NotFound if there is none.
class Store {
 public:
  static absl::StatusOr<std::unique_ptr<Store>> Open(const std::filesystem::path& folder);

  const std::string& Code() const { return code_; }
  const std::string& TeacherKey() const { return teacher_key_; }
  std::int64_t Revision() const { return database_.Revision(); }
  absl::StatusOr<std::string> Backup() const { return database_.Backup(); }
  absl::Status CheckInPlace() const { return database_.CheckInPlace(); }

  Round CurrentRound() const;
  absl::Status SetRound(const Round& round);

  // A student has `id`, `name`, `alias`, and `seated`, which is 0 while the name is free to retake.
  absl::StatusOr<Json> Students() const;
  absl::StatusOr<Json> StudentWith(const std::string& token) const;
  // These two fail with AlreadyExists if another student's name has the same NameKey().
  absl::Status AddStudent(const std::string& name, const std::string& token);
  absl::Status Rename(Id student, const std::string& name);
  absl::Status Unseat(Id student);
  absl::Status Reseat(const std::string& name, const std::string& token);

  // A removed student, and their attempts, are in no other list until they are restored. If their
  // name has been taken by then, it gets a number. Only a removed student can be erased.
  absl::Status Remove(Id student);
  absl::StatusOr<Json> RemovedStudents() const;  // With the number of their `attempts`.
  absl::Status Restore(Id student);
  absl::Status Erase(Id student);

  absl::StatusOr<Id> AddSubmission(Id student, const std::string& problem,
                                   const std::string& file_name, const std::string& source,
                                   const Terms& terms);
  // With every column, and its student's `name` and `alias`.
  absl::StatusOr<Json> SubmissionWith(Id id) const;
  // Oldest first, without the long columns. `verdict` is null until it is judged.
  absl::StatusOr<Json> Attempts(Id student = kEveryone) const;
  // The same, of those that have a verdict, with their `timing`.
  absl::StatusOr<Json> JudgedAttempts(const std::string& problem, Id student) const;

  // These have no effect if the submission was sent to be judged again in the meantime.
  absl::Status SetResult(const Json& submission, const Json& result);
  absl::Status SetTiming(const Json& submission, const Json& timing);

  // Each mark that these take away joins the attempt's `earlier`, with its terms. They give the
  // number of attempts.
  absl::StatusOr<std::size_t> JudgeAgain(const std::string& problem, const Terms& terms);
  // What was handed in since the store was opened, or the round's problem changed. Each limit is
  // the more generous of the attempt's and the round's.
  absl::StatusOr<std::size_t> JudgeRoundAgain();

  // The curves of our own approaches, by name.
  absl::StatusOr<Json> OurCurves(const std::string& problem, const std::string& scope) const;
  absl::Status SetOurCurves(const std::string& problem, const std::string& scope,
                            const Json& curves);

 private:
  explicit Store(Database database) : database_(std::move(database)) {}
  absl::Status Load();
  absl::StatusOr<Id> NewestAttempt() const;
  absl::StatusOr<std::vector<Json>> Namesakes(const std::string& name, Id but = kEveryone) const;
  absl::Status ChangeStudent(const std::string& sql, const std::vector<Json>& values);
  absl::StatusOr<std::size_t> ClearMarks(const std::string& sql, const std::vector<Json>& values);

  Database database_;
  std::string code_;
  std::string teacher_key_;
  std::mutex naming_;  // Held from checking a name to using it.
  mutable std::mutex round_mutex_;
  Round round_;
  Id last_before_round_ = 0;
};

}  // namespace digitlab::classroom
