// Why a submission cannot be compared, on one line and in the judge's words.
#pragma once

#include <string>

#include "bench/judge/grading/arena.h"

namespace digitlab {

// Loose, since a slow program is what a comparison is there to show.
inline constexpr Limits kComparisonLimits = {.seconds = 10, .memory_mb = 1024, .stack_mb = 64};

// Such as "WA on tie-heavy, N = 10: number 3 of the answer should be...".
std::string FailureOn(const Task& task, const Test& test, const Outcome& outcome);

// A WrongAnswer with the judge's reason and the smallest input that it finds, if the program fails.
absl::Status JudgeOnOneTest(const Arena& arena, BuiltSubmission& program, const Test& test);

}  // namespace digitlab
