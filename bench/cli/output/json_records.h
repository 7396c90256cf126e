// What --json prints: an array of objects. It keeps the JSON library out of the subcommands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "bench/measure/results/results_json.h"

namespace digitlab {

using JsonRecord = std::vector<std::pair<std::string, JsonValue>>;

// Always valid JSON: bytes that are not UTF-8 are replaced.
std::string JsonText(const std::vector<JsonRecord>& records);

}  // namespace digitlab
