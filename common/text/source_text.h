// An approach's source as a student should see it, with no TRACE lines.
#pragma once

#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

struct ListedLine {
  int number = 0;  // In the file.
  std::string text;
};

// The lines of a file that a listing shows: no TRACE lines, and no includes from common/.
std::vector<ListedLine> ListedLines(const std::string& text);

// Those of one of our files, as text.
absl::StatusOr<std::string> Listing(const std::string& path);

// `text` with each of our headers pasted in once, and the standard includes gathered below its
// opening comment, so that it compiles anywhere.
absl::StatusOr<std::string> SelfContained(const std::string& text);

}  // namespace digitlab
