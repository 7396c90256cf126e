// The figures that a checkout keeps in docs/figures: only those that a page shows.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "plots/charts/figure.h"

namespace digitlab {

// The names of the files in docs/figures itself that README.md or a page in docs/ links to.
absl::StatusOr<std::set<std::string>> ShownFigureFiles(const std::filesystem::path& checkout);

// Draws those of them that belong to `figures`, and removes every other figure that digitlab wrote.
absl::Status RedrawShownFigures(const std::filesystem::path& checkout,
                                const std::vector<Figure>& figures);

}  // namespace digitlab
