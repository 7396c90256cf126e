// Draws stepper pages on request, and keeps the latest for the browser to fetch.
#pragma once

#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "bench/classroom/work/grader.h"
#include "common/problem.h"

namespace digitlab::classroom {

// One of our approaches, or a student's program under the name that the board gives it.
struct StepperSide {
  std::string name;
  std::optional<WholeAttempt> attempt;  // None for one of ours.
};

struct DrawnSteps {
  std::string name;
  const Problem* problem = nullptr;
  bool for_teacher = false;  // It was drawn while the problem was held back.
  std::string html = {};     // Only as Page() gives it.
};

// Any thread may use it.
class Steppers {
 public:
  Steppers(std::filesystem::path folder, Grader& grader)
      : folder_(std::move(folder)), grader_(grader) {}

  // Gives the page a name that cannot be guessed. `input` is as typed: a secret, or numbers with
  // no count before them.
  absl::StatusOr<std::string> Draw(const Problem& problem, const std::vector<StepperSide>& sides,
                                   const std::string& input, bool for_teacher);
  absl::StatusOr<DrawnSteps> Page(const std::string& name) const;

 private:
  absl::Status DrawOurs(const Problem& problem, const std::vector<StepperSide>& sides,
                        const Numbers& input, const std::string& name);
  absl::Status DrawReplay(const Problem& problem, const std::vector<StepperSide>& sides,
                          const Numbers& secret, const std::string& name);

  std::filesystem::path folder_;
  Grader& grader_;
  std::timed_mutex drawing_;  // One at a time, so that verdicts keep the other cores.
  mutable std::mutex keeping_;
  std::deque<DrawnSteps> kept_;
};

}  // namespace digitlab::classroom
