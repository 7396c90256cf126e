// A problem folder, as a task.
#pragma once

#include "bench/run/sandbox/sandbox.h"
#include "bench/task/folder/problem_folder.h"
#include "bench/task/task.h"

namespace digitlab {

// Builds the folder's shapes, validators and accepted programs, makes the tests and their answers,
// checks that those programs agree on them all, and settles the time limit. A fault in the folder
// is bad input, whose message has the file and the reason.
//
// The task and its copies keep what was made, and need only the folder's data/ and the sandbox to
// stay. Its `generate` makes each test once. It takes the answer from the quickest accepted
// program, and fails with DeadlineExceeded if that needs more than a minute.
absl::StatusOr<Task> MakeTask(const ProblemFolder& folder, const Sandbox& sandbox,
                              const TestFlags& flags = {}, const LimitFlags& limits = {});

}  // namespace digitlab
