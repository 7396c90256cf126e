// Submissions against our approaches, each as a whole process.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/judge/grading/arena.h"
#include "bench/measure/comparison/comparison.h"

namespace digitlab {

struct NamedSubmission {
  std::string name;
  BuiltSubmission* program = nullptr;
  std::string failure;  // Why it is wrong at every size.
};

// Such as "WA on tie-heavy, N = 10: number 3 of the answer should be...".
std::string FailureOn(const Problem& problem, const Test& test, const Outcome& outcome);

// One for each kind of problem. The request's input file has been read.
absl::StatusOr<ProblemResults> TimeWholePrograms(const Problem& problem,
                                                 const ComparisonRequest& request,
                                                 const Arena& arena,
                                                 std::vector<NamedSubmission> submissions,
                                                 const std::filesystem::path& digitlab);
absl::StatusOr<ProblemResults> PlayWholePrograms(const Problem& problem, ComparisonRequest request,
                                                 const Arena& arena,
                                                 const std::vector<NamedSubmission>& submissions);

}  // namespace digitlab
