// Whole programs for an online judge: one C++14 file that needs only the standard library.
#pragma once

#include <cstdint>
#include <string>

#include "common/problem.h"

namespace digitlab {

// Where a batch program reads and writes. An interactive one always uses the console.
enum class Io : std::uint8_t { kConsole, kFiles };

// The smallest cap on a source that we know an online judge to have.
inline constexpr std::size_t kMaxExportBytes = 30'000;

// The approach's own source, with a main() that uses scanf and printf.
absl::StatusOr<std::string> ExportApproach(const Problem& problem, const Approach& approach, Io io);

// The same main(), and an empty function for a student to fill.
absl::StatusOr<std::string> ExportStarter(const Problem& problem, Io io);

// The starter's function above a program that checks and times it, in C++98. With ONLINE_JUDGE
// defined, it is the starter for the console. It holds no solution.
absl::StatusOr<std::string> ExportLab(const Problem& problem);

// A batch problem needs a reference for one, and an interactive one the referee's rules as an
// asset.
bool HasLab(const Problem& problem);

// The same main(), and a variant's key from the embedded `file`.
absl::StatusOr<std::string> ExportKey(const Problem& variant, const std::string& file, Io io);

}  // namespace digitlab
