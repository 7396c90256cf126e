// The one reader of batch inputs. It owns every message about them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "common/io/input_rules.h"
#include "common/io/input_source.h"
#include "common/model/status.h"

namespace digitlab {

struct ParsedInput {
  Numbers numbers;
  std::string note;  // For stderr: why a student's cin would fail on this file. Usually empty.
  std::size_t title_line = 0;  // The last line that was skipped as a title, if any was.
};

// An error names the file, the line, the column and the cause.
absl::StatusOr<ParsedInput> ReadNumbers(InputSource& source, const InputRules& rules);

// The caller may refuse the count in its own words, before the rest is read.
using CountCheck = std::function<absl::Status(std::size_t count)>;
absl::StatusOr<ParsedInput> ReadNumbersIf(const CountCheck& check, InputSource& source,
                                          const InputRules& rules);

// "" or "-" is standard input.
absl::StatusOr<ParsedInput> ReadNumbersFile(const std::filesystem::path& path,
                                            const InputRules& rules);

absl::StatusOr<ParsedInput> ReadNumbersText(std::string_view text, const InputRules& rules);

}  // namespace digitlab
