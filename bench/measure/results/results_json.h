// Results to JSON and back. This is the only part of the folder that knows the JSON library.
#pragma once

#include <string>
#include <string_view>

#include "common/model/results.h"

namespace digitlab {

inline constexpr int kResultsVersion = 1;

std::string ResultsToJson(Results results);

// Checks the syntax, the depth, the version and the types, but not the values.
absl::StatusOr<Results> ResultsFromJson(std::string_view text);

}  // namespace digitlab
