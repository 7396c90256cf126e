// `compare` with people's own programs in the race.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/measure/comparison/comparison.h"

namespace digitlab {

// `arguments` are programs or folders, as for `judge`. A program that fails one of the judge's
// tests is a row with a failure. Without sizes, the request gets one at which start-up does not
// dominate. `digitlab` is our own command, which runs the approaches that have no export.
absl::StatusOr<ProblemResults> ComparePrograms(const Problem& problem,
                                               const ComparisonRequest& request,
                                               const std::vector<std::string>& arguments,
                                               const std::filesystem::path& digitlab);

}  // namespace digitlab
