// All that grading does in one way for a batch problem, and in another for an interactive one.
#pragma once

#include <string>
#include <vector>

#include "bench/judge/grading/test_maker.h"
#include "bench/judge/grading/trial.h"

namespace digitlab {

struct ProblemKind {
  void (*add_tests)(const Problem& problem, const std::vector<Subtask>& subtasks, TestMaker& maker);
  absl::StatusOr<std::vector<Test>> (*read_tests)(const Problem& problem, const std::string& path);
  absl::StatusOr<Numbers> (*parse_secret)(const Problem& problem, const std::string& secret);
  Numbers (*answer)(const Problem& problem, const Numbers& input);
  std::string (*text)(const Numbers& input);
  Numbers (*simpler_values)(const Problem& problem, Number value);
  absl::StatusOr<Outcome> (*try_test)(BuiltSubmission& program, const Test& test);
  bool counts_queries;
};

const ProblemKind& BatchKind();
const ProblemKind& GameKind();

inline const ProblemKind& KindOf(const Problem& problem) {
  return problem.batch ? BatchKind() : GameKind();
}

}  // namespace digitlab
