#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "common/model/results.h"

namespace digitlab {

// What `compare --json` prints: one record for each name and size, the best first.
std::vector<nlohmann::ordered_json> ComparisonRecords(const ProblemResults& results);

// What --predict adds: one record for each name, with `predicted` set.
std::vector<nlohmann::ordered_json> PredictionRecords(const ProblemResults& results,
                                                      std::size_t size);

}  // namespace digitlab
