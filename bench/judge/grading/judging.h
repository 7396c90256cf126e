// Judges one program, or a class of them.
#pragma once

#include <functional>
#include <vector>

#include "bench/judge/grading/arena.h"
#include "bench/judge/grading/judgement.h"

namespace digitlab {

// Whatever the program does is a verdict. These fail only if the machine does, or on Ctrl-C.
absl::StatusOr<Judgement> JudgeSources(const Arena& arena, const Sources& sources,
                                       const BuildOptions& options = {});
// The plan is the task's own, or a part of it.
absl::StatusOr<Judgement> JudgeBuilt(const Arena& arena, const TestPlan& plan,
                                     BuiltSubmission& program);

// Uses every core. The judgements are in the order of `programs`; `starting` is told the index of
// each as its turn comes, by one thread at a time.
absl::StatusOr<std::vector<Judgement>> JudgeAll(const Arena& arena,
                                                const std::vector<Submission>& programs,
                                                const std::function<void(std::size_t)>& starting);

}  // namespace digitlab
