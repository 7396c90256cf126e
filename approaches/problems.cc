#include "approaches/problems.h"

#include <filesystem>

#include "approaches/descriptions.h"
#include "common/text/names.h"

namespace digitlab {
namespace {

std::string HowToBringOne(const std::string& name) {
  if (name.find('/') != std::string::npos) return "This command takes no problem folder.";
  std::error_code error;
  if (std::filesystem::is_directory(name, error))
    return "For the folder of that name, write ./" + Printable(name);
  return "Your own problem is a folder, named with a slash, as in ./inversions. `digitlab new "
         "inversions` writes one to change.";
}

}  // namespace

const std::vector<Problem>& AllProblems() {
  static const std::vector<Problem> problems = DescribeAllProblems();
  return problems;
}

absl::StatusOr<const Problem*> FindProblem(const std::string& name,
                                           const std::string& other_choices) {
  for (const Problem& problem : AllProblems()) {
    if (!name.empty() && problem.original_name == name) return &problem;
  }
  absl::StatusOr<const Problem*> problem = FindNamed(AllProblems(), name, "problem");
  if (problem.ok()) return problem;
  return BadInput(Message(problem.status()) + other_choices + ".\n" + HowToBringOne(name));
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
