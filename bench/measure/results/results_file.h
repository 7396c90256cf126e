// The results file. docs/results-file.md describes its format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "bench/measure/results/results_json.h"
#include "common/model/results.h"
#include "common/model/status.h"

namespace digitlab {

inline constexpr const char* kResultsFileName = "results.json";

// Takes any bytes, and the benchmark program's output too. Whatever it accepts can be drawn.
absl::StatusOr<Results> ParseResults(std::string_view text, const std::string& name = "the file");

absl::StatusOr<Results> LoadResults(const std::filesystem::path& file);

// Those that the committed figures are drawn from.
absl::StatusOr<Results> CommittedResults();

// Call it before measuring: it makes the folder, and checks that `file` can be saved there.
absl::Status PrepareToSave(const std::filesystem::path& file);

// As SaveFile, and keeps earlier results too if these do not supersede them.
absl::Status SaveResults(const Results& results, const std::filesystem::path& file);

}  // namespace digitlab
