// A built-in problem's numbers as tests, and back.
#pragma once

#include <string>
#include <vector>

#include "bench/task/task.h"
#include "common/problem.h"

namespace digitlab {

// With its answer, if the problem has a reference function. A secret is one digit a number.
Test MakeTest(const Problem& problem, std::string name, const Numbers& input);
Test GenerateTest(const Problem& problem, const Shape& shape, std::size_t size, std::uint64_t seed);

// Of a test that MakeTest made.
Numbers InputNumbers(const Problem& problem, const Test& test);

// Reads a file as people really save it. An interactive problem's file may hold several secrets.
absl::StatusOr<std::vector<Test>> ReadTests(const Problem& problem, const std::string& path);

}  // namespace digitlab
