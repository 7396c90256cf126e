#pragma once

#include <string>

#include "absl/strings/str_format.h"
#include "bench/compat/judgement.h"
#include "bench/judge/feedback/leaderboard.h"

namespace digitlab {

inline std::string FormatMemory(std::size_t bytes) {
  return absl::StrFormat("%.1f MB", static_cast<double>(bytes) / kMegabyte);
}

}  // namespace digitlab
