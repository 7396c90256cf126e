// The tests in a teacher's folder. What is left unread is named on stderr.
#pragma once

#include <string>
#include <vector>

#include "bench/task/problem_tests.h"

namespace digitlab {

// Inputs in the problem's own format, whose answers the judge works out.
absl::StatusOr<std::vector<Test>> ReadTeachersInputs(const Problem& problem,
                                                     const std::string& folder);

// Inputs in any format, each with the answer in its file, in the order of their names.
absl::StatusOr<std::vector<Test>> ReadAnsweredTests(const std::string& folder);

// A warning for each answer file that the task does not mark by, and that differs from what it
// does.
absl::StatusOr<std::vector<std::string>> DifferingAnswers(const Task& task);

}  // namespace digitlab
