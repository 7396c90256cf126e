#include "bench/cli/output/json_records.h"

#include "absl/strings/str_join.h"

namespace digitlab {

std::string JsonText(const std::vector<JsonRecord>& records) {
  std::vector<std::string> objects;
  for (const JsonRecord& record : records) {
    std::vector<std::string> fields;
    for (const auto& [key, value] : record)
      fields.push_back("    " + JsonLiteral(key) + ": " + JsonLiteral(value));
    objects.push_back("  {\n" + absl::StrJoin(fields, ",\n") + "\n  }");
  }
  return objects.empty() ? "[]\n" : "[\n" + absl::StrJoin(objects, ",\n") + "\n]\n";
}

}  // namespace digitlab
