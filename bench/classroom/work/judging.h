// A stored submission goes to the judge, in this process.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "bench/classroom/store/attempt.h"
#include "bench/classroom/work/problems.h"
#include "bench/judge/grading/arena.h"

namespace digitlab::classroom {

// Refuses a file that is not source, or whose language this machine lacks.
absl::StatusOr<Language> LanguageOfUpload(const std::string& file_name);

// Refuses a variant whose key this copy of digitlab lacks, which would wait in the queue for ever.
absl::Status CheckHasAnswers(const ServedProblem& problem);

struct Judged {
  Mark mark;
  Json report;  // As a WholeAttempt has it.
};

absl::StatusOr<Sources> SourcesOf(const WholeAttempt& attempt);

// Any thread may use it. A fault in a folder, or one that is gone, is bad input. Any other
// failure is the machine's.
class Judging {
 public:
  Judging(const Problems& problems, const Sandbox& sandbox)
      : problems_(problems), sandbox_(sandbox) {}

  absl::StatusOr<Judged> Judge(const WholeAttempt& attempt);

  // Of a built-in game.
  absl::StatusOr<Game> Play(const WholeAttempt& attempt, const std::string& secret);

 private:
  struct Sitting {
    Task task;
    std::optional<Arena> arena;  // It points to the task.
  };

  absl::StatusOr<std::shared_ptr<const Sitting>> SittingFor(const WholeAttempt& attempt);

  const Problems& problems_;
  const Sandbox& sandbox_;
  std::mutex mutex_;
  std::map<std::pair<const ServedProblem*, Terms>, std::shared_ptr<const Sitting>> sittings_;
};

}  // namespace digitlab::classroom
