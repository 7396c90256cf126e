// The tests that a built-in problem makes for itself.
#pragma once

#include <vector>

#include "bench/task/problem_tests.h"

namespace digitlab {

std::vector<Test> SampleTests(const Problem& problem);

// For these subtasks, and with the samples unless a game is played at one size.
std::vector<Test> SeededTests(const Problem& problem, const std::vector<Subtask>& subtasks,
                              std::uint64_t seed);

}  // namespace digitlab
