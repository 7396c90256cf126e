#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace digitlab::classroom {

using Json = nlohmann::json;

// Always valid JSON: bytes that are not UTF-8 are replaced.
inline std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace digitlab::classroom
