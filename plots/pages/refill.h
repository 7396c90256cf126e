// Bringing the committed pages of a checkout up to date.
#pragma once

#include <filesystem>
#include <vector>

#include "plots/pages/fill.h"

namespace digitlab {

// The top of the checkout that holds the current folder.
absl::StatusOr<std::filesystem::path> FindCheckout();

// Refills each of `places`, a page or a folder of pages, and redraws their pictures. A page with a
// faulty marker is reported and left as it was. Returns the files that changed.
absl::StatusOr<std::vector<std::filesystem::path>> RefillPages(
    const std::filesystem::path& checkout, const std::vector<std::filesystem::path>& places,
    const Subject& subject);

}  // namespace digitlab
