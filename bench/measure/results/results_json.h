// Results to JSON and back.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/model/results.h"

namespace digitlab {

inline constexpr int kResultsVersion = 1;

using JsonList = std::vector<std::map<std::string, std::uint64_t>>;
using JsonValue =
    std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string, JsonList>;

// Here, so that the slow JSON library is compiled only once. Bytes that are not UTF-8 are replaced.
std::string JsonLiteral(const JsonValue& value);

std::string ResultsToJson(Results results);

// Checks the syntax, the depth, the version and the types, but not the values.
absl::StatusOr<Results> ResultsFromJson(std::string_view text);

// Checks the syntax and the depth, and turns whatever `convert` throws into "is damaged: ...".
absl::StatusOr<Results> ConvertJson(std::string_view text,
                                    absl::StatusOr<Results> (*convert)(const nlohmann::json& file));

}  // namespace digitlab
