// The problems, in the order of approaches/CMakeLists.txt.
#pragma once

#include <string>
#include <vector>

#include "common/problem.h"

namespace digitlab {

const std::vector<Problem>& AllProblems();

// By its name or its original name. A mistyped one gets the list of valid names.
absl::StatusOr<const Problem*> FindProblem(const std::string& name,
                                           const std::string& other_choices = "");

// The named problem, or all of them if the name is empty.
absl::StatusOr<std::vector<const Problem*>> SelectProblems(const std::string& name);

}  // namespace digitlab
