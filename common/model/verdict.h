#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace digitlab {

enum class Verdict : std::uint8_t { kAC, kWA, kTLE, kMLE, kOLE, kRE, kCE, kIDLE, kNJ };

inline const char* VerdictName(Verdict verdict) {
  constexpr std::array kNames = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "IDLE", "NJ"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

inline const char* VerdictMeaning(Verdict verdict) {
  constexpr std::array kMeanings = {"accepted",
                                    "wrong answer",
                                    "time limit exceeded",
                                    "memory limit exceeded",
                                    "output limit exceeded",
                                    "runtime error",
                                    "compilation error",
                                    "idle for too long",
                                    "not judged"};
  return kMeanings.at(static_cast<std::size_t>(verdict));
}

}  // namespace digitlab
