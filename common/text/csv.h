// Comma-separated values, as RFC 4180 has them and as spreadsheets save them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

using CsvRow = std::vector<std::string>;

// The separator is a tab, a semicolon or a comma: the one that splits the most rows. Rows with
// nothing in them are left out. Fails on a quote that is never closed.
absl::StatusOr<std::vector<CsvRow>> ParseCsv(std::string_view text);

// With commas, and a line's end.
std::string CsvLine(const CsvRow& cells);

}  // namespace digitlab
