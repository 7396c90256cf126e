#pragma once

#include <vector>

#include "bench/cli/output/json_records.h"
#include "common/model/results.h"

namespace digitlab {

// What `compare --json` prints: one record for each name and size, the best first.
std::vector<JsonRecord> ComparisonRecords(const ProblemResults& results);

}  // namespace digitlab
