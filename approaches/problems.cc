#include "approaches/problems.h"

#include "approaches/descriptions.h"
#include "common/text/names.h"

namespace digitlab {

const std::vector<Problem>& AllProblems() {
  static const std::vector<Problem> problems = DescribeAllProblems();
  return problems;
}

absl::StatusOr<const Problem*> FindProblem(const std::string& name) {
  for (const Problem& problem : AllProblems()) {
    if (!name.empty() && problem.original_name == name) return &problem;
  }
  return FindNamed(AllProblems(), name, "problem");
}

absl::StatusOr<std::vector<const Problem*>> SelectProblems(const std::string& name) {
  if (!name.empty()) {
    ASSIGN_OR_RETURN(const Problem* problem, FindProblem(name));
    return std::vector{problem};
  }
  std::vector<const Problem*> all;
  for (const Problem& problem : AllProblems()) all.push_back(&problem);
  return all;
}

}  // namespace digitlab
