// The teacher's program, from which the answers come.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "bench/judge/grading/trial.h"

namespace digitlab {

// Its failures are bad input, and never a verdict. Any thread may use it.
class ReferenceProgram {
 public:
  explicit ReferenceProgram(BuiltSubmission program);

  // Gives every test of the plan its answer.
  static absl::StatusOr<std::unique_ptr<ReferenceProgram>> Answering(TestPlan& plan,
                                                                     BuiltSubmission program);

  absl::Status Answer(Test& test);

  // For shrinking. False if it fails on this test, which stderr is told once. Adds the time that it
  // took to `cpu_seconds`.
  absl::StatusOr<bool> TryToAnswer(Test& test, double& cpu_seconds);

 private:
  absl::Status Run(Test& test, double& cpu_seconds);

  BuiltSubmission program_;
  std::string name_;
  std::mutex running_;
  bool warned_ = false;
};

}  // namespace digitlab
