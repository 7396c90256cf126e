// An approach's source as a student should see it, with no TRACE lines.
#pragma once

#include <string>

#include "common/model/status.h"

namespace digitlab {

// The file alone, without its includes from common/.
absl::StatusOr<std::string> Listing(const std::string& path);

// `text` with each of our headers pasted in once, and the standard includes gathered below its
// opening comment, so that it compiles anywhere.
absl::StatusOr<std::string> SelfContained(const std::string& text);

}  // namespace digitlab
