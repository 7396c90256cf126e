// What `bench` and `report` measure on a problem folder.
#pragma once

#include "bench/run/sandbox/sandbox.h"
#include "bench/task/folder/problem_folder.h"
#include "common/model/results.h"

namespace digitlab {

// Races the folder's approaches, each until it is too slow, and shows its progress on stderr. The
// task is the folder's. An approach that gives a wrong answer is bad input.
absl::StatusOr<Results> MeasureFolder(const ProblemFolder& folder, const Task& task,
                                      const Sandbox& sandbox, Effort effort);

}  // namespace digitlab
