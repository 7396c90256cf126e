#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace digitlab {

enum class Verdict : std::uint8_t { kAC, kWA, kTLE, kMLE, kOLE, kRE, kCE, kIDLE };

inline const char* VerdictName(Verdict verdict) {
  constexpr std::array kNames = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "IDLE"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

}  // namespace digitlab
