#pragma once

#include <vector>

#include "bench/cli/output/json_records.h"
#include "common/model/results.h"

namespace digitlab {

// What `compare --json` prints: one record for each name and size, the best first.
std::vector<JsonRecord> ComparisonRecords(const ProblemResults& results);

// What --predict adds: one record for each name, with `predicted` set.
std::vector<JsonRecord> PredictionRecords(const ProblemResults& results, std::size_t size);

}  // namespace digitlab
