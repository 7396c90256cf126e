// A stored submission goes to the judge, in this process.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "bench/classroom/store/round.h"
#include "bench/judge/grading/arena.h"

namespace digitlab::classroom {

// Refuses a file that is not source, or whose language this machine lacks.
absl::StatusOr<Language> LanguageOfUpload(const std::string& file_name);

absl::StatusOr<Limits> LimitsOf(const Problem& problem, const Terms& terms);

// Any thread may use it. It fails only if the machine does.
class Judging {
 public:
  explicit Judging(const Sandbox& sandbox) : sandbox_(sandbox) {}

  // The keys of `judge --json`, and `feedback`: what `judge` prints about it.
  absl::StatusOr<Json> Judge(const Json& submission);

  // Of an interactive problem.
  absl::StatusOr<Game> Play(const Json& submission, const std::string& secret);

 private:
  struct Sitting {
    const Problem& problem;
    TestPlan plan;
    Arena arena;
  };

  absl::StatusOr<std::shared_ptr<const Sitting>> SittingFor(const Json& submission);

  const Sandbox& sandbox_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Sitting>> sittings_;
};

}  // namespace digitlab::classroom
