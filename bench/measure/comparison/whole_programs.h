// People's programs against our approaches, for each kind of problem.
#pragma once

#include <deque>
#include <filesystem>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/contenders/whole_program.h"

namespace digitlab {

// The programs have been built in the arena. The comparison's own contenders are their rivals.
absl::StatusOr<ProblemResults> TimeWholePrograms(const Comparison& comparison, const Arena& arena,
                                                 std::deque<WholeProgram>& programs,
                                                 const std::filesystem::path& digitlab);
absl::StatusOr<ProblemResults> PlayWholePrograms(Comparison comparison, const Arena& arena,
                                                 std::deque<WholeProgram>& programs);

}  // namespace digitlab
