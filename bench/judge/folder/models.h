// A problem folder's accepted programs, which give the answers and must agree.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "bench/judge/grading/arena.h"
#include "bench/task/folder/problem_folder.h"

namespace digitlab {

// Their faults are bad input. Where every test has its own answer, one that fails in any way but a
// wrong answer is only warned of, if another is left, as it may need a library that we lack. One
// thread at a time may use this.
class Models {
 public:
  // The folder and the arena must outlive it. They answer within the arena's limits, and are
  // checked within `limits`, but for the time.
  Models(const ProblemFolder& folder, const Arena& arena, const Limits& limits)
      : folder_(folder), arena_(arena), limits_(limits) {}

  absl::Status Build();

  // Writes the file in which the test's answer is to wait. DeadlineExceeded if none of them can
  // answer within `seconds`.
  absl::Status Answer(const Test& test, double seconds);

  // Runs them all on them all, but for one that has taken over `seconds`.
  absl::Status Check(const std::vector<Test>& tests, double seconds);

  // After Check(): fails, or warns, if the tests' answers rest on no program that works.
  absl::Status VouchFor(const std::vector<Test>& tests, double seconds);

  struct Slowest {
    std::string file;
    double seconds = 0;  // Infinite if it was stopped.
  };
  // Of those that set the time limit, on the tests that have been checked since the last call.
  Slowest TakeSlowest();
  // The same, of the mistakes that set the time limit. One that is stopped does not count.
  absl::StatusOr<Slowest> SlowestMistake(const std::vector<Test>& tests) const;

 private:
  struct Model {
    const FolderProgram* program = nullptr;
    std::optional<BuiltSubmission> built;
    std::string failure;
    std::string stopped_on;
    double longest = 0;  // In seconds, on one test,
    double total = 0;    // and on all of them.
  };

  absl::Status CheckOne(Model& model, const std::vector<Test>& tests);
  absl::Status Failed(Model& model, const std::string& how);
  absl::Status TellOfFailures();
  std::vector<Model*> QuickestFirst();

  const ProblemFolder& folder_;
  const Arena& arena_;
  Limits limits_;
  std::deque<Model> models_;
  bool any_answer_ = false;
  std::map<std::string, const FolderProgram*> answerers_;  // By the file of the answer.
};

// Whether it failed to build only because it is Python 2, which no name of a file tells.
bool IsPython2(const Built& built);

}  // namespace digitlab
