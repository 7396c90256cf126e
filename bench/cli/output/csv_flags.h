// judge's --csv and --csv-style, checked before the slow work starts.
#pragma once

#include <filesystem>
#include <string>

#include "bench/cli/output/judge_records.h"

namespace digitlab {

absl::Status PrepareCsv(const std::filesystem::path& path, const std::string& class_list);

absl::StatusOr<CsvStyle> ChooseCsvStyle(const std::string& file, const std::string& style);

}  // namespace digitlab
