// For the tests that race a file's function.
#pragma once

#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"

namespace digitlab {

// For digit-removal. `before` opens the function, and `above` comes before it.
inline std::string RemovalFunction(const std::string& before = "", const std::string& above = "") {
  return above + "\nNumbers solve(const Numbers& numbers) {\n" + before + R"(
  Numbers answer;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    std::string text = std::to_string(numbers[i]);
    text.erase(text.size() - 1 - i % text.size(), 1);
    answer.push_back(std::stoi(text));
  }
  return answer;
})";
}

// By name, and then by level if there is one.
inline nlohmann::json CompareJson(const Workspace& here, const std::string& arguments,
                                  int status = 0) {
  const ProcessResult result = here.Shell("\"$0\" compare --json " + arguments);
  INFO(result.errors << result.output);
  REQUIRE(result.exit_status == status);
  nlohmann::json by_name;
  for (const auto& row : nlohmann::json::parse(result.output)) {
    by_name[row.at("name").get<std::string>() + (row.contains("opt") ? row.at("opt").dump() : "")] =
        row;
  }
  return by_name;
}

}  // namespace digitlab
