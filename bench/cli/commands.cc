#include "bench/cli/commands.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "bench/run/sandbox/sandbox.h"

namespace digitlab {
namespace {

template <typename Value>
Value ParseValue(const std::string& flag, const std::string& text) {
  Value value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc() && stop == end && std::isfinite(static_cast<double>(value))) {
    return value;
  }
  const std::string wanted =
      std::is_integral_v<Value> ? "a whole number such as 1000" : "a number such as 0.5";
  throw CLI::ValidationError(flag, "expected " + wanted + ", not '" + text + "'");
}

}  // namespace

CLI::Option* AddNumber(CLI::App& command, const std::string& flag,
                       std::optional<std::uint64_t>& number, const std::string& help) {
  const auto store = [&number, flag](const std::string& text) {
    number = ParseValue<std::uint64_t>(flag, text);
  };
  return command.add_option_function<std::string>(flag, store, help);
}

CLI::Option* AddNumber(CLI::App& command, const std::string& flag, std::optional<double>& number,
                       const std::string& help) {
  const auto store = [&number, flag](const std::string& text) {
    number = ParseValue<double>(flag, text);
  };
  return command.add_option_function<std::string>(flag, store, help);
}

CLI::Option* AddList(CLI::App& command, const std::string& flag, std::vector<std::string>& words,
                     const std::string& help) {
  return command.add_option(flag, words, help)->delimiter(',')->allow_extra_args(false);
}

CLI::Option* AddList(CLI::App& command, const std::string& flag,
                     std::vector<std::uint64_t>& numbers, const std::string& help) {
  const auto store = [&numbers, flag](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      if (!numbers.empty() && text.size() == 3 && text[0] == '0') {
        throw CLI::ValidationError(flag, "a comma separates values, so '," + text +
                                             "' is one of its own; write 10000, not 10,000");
      }
      numbers.push_back(ParseValue<std::uint64_t>(flag, text));
    }
  };
  return command.add_option_function<std::vector<std::string>>(flag, store, help)
      ->delimiter(',')
      ->allow_extra_args(false);
}

CLI::Option* AddUnconfined(CLI::App& command) {
  return command.add_flag_callback(
      "--unconfined", [] { setenv(kUnconfinedVariable, "1", 1); },
      "Run programs even where this machine has no sandbox for them");
}

std::string RefuseEmptySecret(const std::string& text) {
  return text.empty() ? "expected digits such as 2718, not ''" : "";
}

}  // namespace digitlab
