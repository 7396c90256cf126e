// The table behind embedded.h. It is compiled again for every changed page, so it includes little.
#pragma once

#include <span>
#include <string_view>

namespace digitlab {

struct Embedded {
  std::string_view path;  // From the top of the repository.
  std::string_view text;
};

// Sorted by path. The build generates the definition.
std::span<const Embedded> AllEmbedded();

}  // namespace digitlab
