#include "bench/cli/output/json_records.h"

#include <nlohmann/json.hpp>

namespace digitlab {

std::string JsonText(const std::vector<JsonRecord>& records) {
  using Json = nlohmann::ordered_json;
  Json array = Json::array();
  for (const JsonRecord& record : records) {
    Json object = Json::object();
    for (const auto& [key, value] : record) {
      object[key] = std::visit([](const auto& held) { return Json(held); }, value);
    }
    array.push_back(std::move(object));
  }
  return array.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace digitlab
