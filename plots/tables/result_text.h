// Tables and single values of a benchmark run. docs/contributing/fill-names.md lists their names.
#pragma once

#include <string>

#include "common/model/results.h"
#include "common/model/status.h"

namespace digitlab {

struct TableText {
  std::string markdown;         // It ends in a line break.
  bool needs_full_run = false;  // For some of its cells.
};

// For both, a wrong name is bad input, and a right one that this run did not measure is NotFound.

absl::StatusOr<TableText> ResultTable(const Results& results, const std::string& name);

// A few words, such as "740 µs".
absl::StatusOr<std::string> ResultValue(const Results& results, const std::string& name);

}  // namespace digitlab
