// A stored submission goes to the judge, in this process.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "bench/classroom/store/attempt.h"
#include "bench/judge/grading/arena.h"

namespace digitlab::classroom {

// Refuses a file that is not source, or whose language this machine lacks.
absl::StatusOr<Language> LanguageOfUpload(const std::string& file_name);

absl::StatusOr<Limits> LimitsOf(const Problem& problem, const Terms& terms);

// Refuses a variant whose key this copy of digitlab lacks, which would wait in the queue for ever.
absl::Status CheckHasAnswers(const Problem& problem);

struct Judged {
  Mark mark;
  Json report;  // As a WholeAttempt has it.
};

// Any thread may use it. It fails only if the machine does.
class Judging {
 public:
  explicit Judging(const Sandbox& sandbox) : sandbox_(sandbox) {}

  absl::StatusOr<Judged> Judge(const WholeAttempt& attempt);

  // Of an interactive problem.
  absl::StatusOr<Game> Play(const WholeAttempt& attempt, const std::string& secret);

 private:
  struct Sitting {
    Task task;
    std::optional<Arena> arena;  // It points to the task.
  };

  absl::StatusOr<std::shared_ptr<const Sitting>> SittingFor(const WholeAttempt& attempt);

  const Sandbox& sandbox_;
  std::mutex mutex_;
  std::map<std::pair<const Problem*, Terms>, std::shared_ptr<const Sitting>> sittings_;
};

}  // namespace digitlab::classroom
