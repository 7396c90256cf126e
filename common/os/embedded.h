// The repository's own files, built into the program so that it works once the checkout is gone:
// approaches/, docs/ without its plots, every assets/ folder, and the headers that exports need.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

struct Embedded {
  std::string_view path;  // From the top of the repository.
  std::string_view text;
};

// Sorted by path. The build generates the definition.
std::span<const Embedded> AllEmbedded();

absl::StatusOr<std::string> EmbeddedFile(const std::string& path);

// Every file whose path starts with `prefix`.
std::vector<Embedded> EmbeddedUnder(const std::string& prefix);

}  // namespace digitlab
