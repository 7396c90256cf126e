// The repository's own files, built into the program so that it works once the checkout is gone:
// approaches/, docs/ without its plots and programs, every assets/ folder, and the headers that
// exports need.
#pragma once

#include <string>
#include <vector>

#include "common/model/status.h"
#include "common/os/embedded_table.h"

namespace digitlab {

absl::StatusOr<std::string> EmbeddedFile(const std::string& path);

// Every file whose path starts with `prefix`.
std::vector<Embedded> EmbeddedUnder(const std::string& prefix);

}  // namespace digitlab
