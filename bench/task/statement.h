// A problem's whole statement, as a pack and the classroom show it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common/problem.h"

namespace digitlab {

// In Markdown, with every sample, and the subtasks for tests up to `size`.
std::string Statement(const Problem& problem, std::optional<std::size_t> size = std::nullopt);

}  // namespace digitlab
