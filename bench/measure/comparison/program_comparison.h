// `compare` with people's own programs in the race.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/measure/comparison/comparison.h"

namespace digitlab {

// A program that fails one of the judge's tests is a row with a failure. Without sizes, the request
// gets one at which start-up does not dominate. `digitlab` is our own command, which runs the
// rivals that have no export.
absl::StatusOr<ProblemResults> ComparePrograms(const Problem& problem, const Contenders& rivals,
                                               const ComparisonRequest& request,
                                               std::vector<NamedSources> entered,
                                               const std::filesystem::path& digitlab);

}  // namespace digitlab
