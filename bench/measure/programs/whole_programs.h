// Submissions against our approaches, each as a whole process.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/judge/grading/arena.h"
#include "bench/measure/comparison/comparison.h"
#include "bench/measure/programs/failure_text.h"

namespace digitlab {

struct NamedSubmission {
  std::string name;
  BuiltSubmission* program = nullptr;
  std::string failure;  // Why it is wrong at every size.
};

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
