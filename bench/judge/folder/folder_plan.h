// Which tests a problem folder's programs are given.
#pragma once

#include <string>

#include "bench/judge/folder/test_factory.h"

namespace digitlab {

// Those of data/, and for each subtask some from the shapes, all with their answers. `seconds` is
// the time limit, or 0 if there is none yet.
absl::StatusOr<TestPlan> PlanFolderTests(const ProblemFolder& folder, TestFactory& factory,
                                         const TestFlags& flags, double seconds);

// For --input.
absl::StatusOr<TestPlan> PlanOneTest(const ProblemFolder& folder, TestFactory& factory,
                                     const std::string& file);

}  // namespace digitlab
