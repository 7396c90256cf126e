// The few words in which figures, tables and the terminal all put a result.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common/model/results.h"

namespace digitlab {

inline constexpr const char* kNoValue = "–";
inline constexpr const char* kDroppedOutPhrase = "dropped out";
inline constexpr const char* kDropOutsAreMissing = " Those that dropped out are missing.";

std::string SizePhrase(const ProblemResults& problem, std::size_t size);    // N = 5,000
std::string AtSizePhrase(const ProblemResults& problem, std::size_t size);  // at N = 5,000
std::string SpreadPhrase(const Timing& timing);                             // ±2%
std::string MeanPhrase(const GameMeasurement& row);                         // 141.7
std::string CountPhrase(std::optional<int> count);                          // 1,000, or a dash
std::string ExponentPhrase(double exponent);                                // 1.1
std::string ScopePhrase(Scope scope);                                       // text to text

// With the digits that a small change needs.
std::string FineRatioPhrase(double ratio);  // 1.31×

// For the rows of BatchResults::startup and ::reading.
std::string StartUpPhrase(const Measurement& row);  // C++ start-up
std::string ReadingPhrase(const Measurement& row);  // C++ start-up and reading

// What follows a name that stands beside others: " (2 threads)", or nothing for one.
std::string ThreadsMark(int threads);
std::string ThreadsMark(const ProblemResults& problem, const std::string& name);

// "6.2× faster", "14× slower" or "tie".
std::string VersusPhrase(const Timing& timing, const Timing& other);

// The CPU, the compiler and its flags, with a warning if they are not fit to measure with.
std::string MachinePhrase(const Machine& machine);

std::string EffortPhrase(Effort effort);  // a quick run

}  // namespace digitlab
