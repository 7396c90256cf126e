// The teacher's program, from which the answers come.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "bench/judge/grading/arena.h"

namespace digitlab {

struct FoundReference {
  std::string name;
  Sources sources;
};

// The program that --reference names, or else a variant's key. Nothing, if the tests have answers.
absl::StatusOr<std::optional<FoundReference>> FindReference(const Problem& problem,
                                                            const TestFlags& flags);

// Its failures are bad input, and never a verdict.
class ReferenceProgram {
 public:
  // Builds it, and gives every test of the plan its answer.
  static absl::StatusOr<std::unique_ptr<ReferenceProgram>> Answering(TestPlan& plan,
                                                                     const Arena& arena,
                                                                     const FoundReference& found);

  // For shrinking, from any thread. False if it fails on this test, which stderr is told once.
  // Adds the time that it took to `cpu_seconds`.
  absl::StatusOr<bool> TryToAnswer(Test& test, double& cpu_seconds);

 private:
  absl::Status Answer(Test& test, double& cpu_seconds);

  std::string name_;
  Sources sources_;
  std::unique_ptr<BuiltSubmission> program_;
  std::mutex running_;
  bool warned_ = false;
};

// Takes out the rows that are only the teacher's program or tests, lying among the homework.
void LeaveOutTeachersFiles(const TestFlags& flags, Homework& homework);

}  // namespace digitlab
