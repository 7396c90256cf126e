// All that a classroom keeps. Every query of the server is in store.cc.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "bench/classroom/store/database.h"
#include "bench/classroom/store/round.h"

namespace digitlab::classroom {

inline constexpr int kStoreVersion = 1;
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

  Round CurrentRound() const;
  absl::Status SetRound(const Round& round);

  // A student has `id`, `name`, `alias`, and `seated`, which is 0 while the name is free to retake.
  absl::StatusOr<Json> Students() const;
  absl::StatusOr<Json> StudentWith(const std::string& token) const;
  absl::Status AddStudent(const std::string& name, const std::string& token);
  absl::Status Rename(Id student, const std::string& name);
  absl::Status Unseat(Id student);
  absl::Status Reseat(const std::string& name, const std::string& token);
  absl::Status Remove(Id student);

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
  absl::Status JudgeAgain(const std::string& problem, const Terms& terms);

  // The curves of our own approaches, by name.
  absl::StatusOr<Json> OurCurves(const std::string& problem, const std::string& scope) const;
  absl::Status SetOurCurves(const std::string& problem, const std::string& scope,
                            const Json& curves);

 private:
  explicit Store(Database database) : database_(std::move(database)) {}
  absl::Status Load();

  Database database_;
  std::string code_;
  std::string teacher_key_;
  mutable std::mutex round_mutex_;
  Round round_;
};

}  // namespace digitlab::classroom
