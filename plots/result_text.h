// Tables and single values of a benchmark run, for the docs. docs/benchmarks.md lists their names.
#pragma once

#include <string>

#include "common/results.h"
#include "common/status.h"

namespace digitlab {

// Markdown, ending in a line break. An unknown name is an error.
absl::StatusOr<std::string> ResultTable(const Results& results, const std::string& name);

// A few words, such as "740 µs". An unknown name is an error; a size that this run did not reach
// gives a remark that says so.
absl::StatusOr<std::string> ResultValue(const Results& results, const std::string& name);

}  // namespace digitlab
