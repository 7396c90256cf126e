// Parts of a listing, found by what they say and not by line numbers, which drift.
#pragma once

#include <string>

#include "common/model/status.h"

namespace digitlab {

// The definition of a function, struct or class, with the comment above it.
absl::StatusOr<std::string> ExcerptDefinition(const std::string& listing, const std::string& name);

// From the first line that holds `from` to the next that holds `to`. With no `to`, to the end of
// the statement or block that starts there.
absl::StatusOr<std::string> ExcerptLines(const std::string& listing, const std::string& from,
                                         const std::string& to);

}  // namespace digitlab
