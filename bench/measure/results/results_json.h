// Results to JSON and back.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "common/model/results.h"

namespace digitlab {

inline constexpr int kResultsVersion = 1;

std::string ResultsText(Results results);

// Checks the syntax, the depth, the version and the types, but not the values.
absl::StatusOr<Results> ResultsFromJson(std::string_view text);

// Checks the syntax and the depth, and turns whatever `convert` throws into "is damaged: ...".
absl::StatusOr<Results> ConvertJson(std::string_view text,
                                    absl::StatusOr<Results> (*convert)(const nlohmann::json& file));

}  // namespace digitlab
