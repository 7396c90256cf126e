// Looks for the cause of a program's first failed test. Nothing here runs for a right program.
#pragma once

#include "bench/judge/grading/arena.h"
#include "bench/judge/grading/judgement.h"

namespace digitlab {

// Shrinks the counterexample, and puts the cause in its reason. Fails only if the machine does.
absl::Status ExplainFailure(const Arena& arena, const TestPlan& plan, BuiltSubmission& program,
                            Judgement& judgement);

}  // namespace digitlab
