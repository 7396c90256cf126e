// A built-in problem or a lesson's variant, as a task. The problem must outlive it.
#pragma once

#include "bench/task/task.h"
#include "common/problem.h"

namespace digitlab {

// With no tests yet. Its statement is for tests up to `size`.
Task DescribeTask(const Problem& problem, std::optional<std::size_t> size = std::nullopt);

// With the tests that the flags choose. A variant's answers come from its key. For --reference, the
// caller finds the program, and sets it.
absl::StatusOr<Task> MakeTask(const Problem& problem, const TestFlags& flags = {},
                              const Limits& limits = {});

}  // namespace digitlab
