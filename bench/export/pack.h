// Homework with no solution in it, which needs only a C++ compiler.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/export/export.h"

namespace digitlab {

// Writes the statement, the starter, the lab file, the samples and the problem's practice referee,
// and returns their names.
absl::StatusOr<std::vector<std::string>> WritePack(const Problem& problem, Io io,
                                                   const std::filesystem::path& folder);

}  // namespace digitlab
