// The one reader of batch inputs. It owns every message about them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/io/input_rules.h"
#include "common/io/input_source.h"
#include "common/model/status.h"

namespace digitlab {

struct ParsedInput {
  Numbers numbers;
  std::string note;  // For stderr: why a student's cin would fail on this file. Usually empty.
};

// An error names the file, the line, the column and the cause.
absl::StatusOr<ParsedInput> ReadNumbers(InputSource& source, const InputRules& rules);

// "" or "-" is standard input.
absl::StatusOr<ParsedInput> ReadNumbersFile(const std::filesystem::path& path,
                                            const InputRules& rules);

absl::StatusOr<ParsedInput> ReadNumbersText(std::string_view text, const InputRules& rules);

}  // namespace digitlab
