#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace digitlab {

// What --json prints. Always valid JSON: bytes that are not UTF-8 are replaced.
inline std::string JsonText(const nlohmann::ordered_json& json) {
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

}  // namespace digitlab
