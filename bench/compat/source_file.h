#pragma once

#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "bench/judge/homework/source_file.h"

namespace digitlab {

inline std::string StrayInputName(const std::string& source, const std::string& expected) {
  const std::vector<std::string> parts = absl::StrSplit(source, absl::ByAnyChar("\"'"));
  std::string stray;
  for (const std::string& part : parts) {
    if (part == expected) return "";
    const bool input = part.ends_with(".in") || part.ends_with(".IN") ||
                       (part.ends_with(".txt") && !absl::StrContains(part, "out"));
    if (input && stray.empty() && !absl::StrContains(part, "\n")) stray = part;
  }
  return stray;
}

}  // namespace digitlab
