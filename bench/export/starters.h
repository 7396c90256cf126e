// Starters in C, Python and Pascal, which use the console. export.h has the one in C++.
#pragma once

#include <string>

#include "bench/run/source/source_file.h"
#include "common/problem.h"

namespace digitlab {

// It reads and prints as the C++ starter does, round an empty function.
absl::StatusOr<std::string> StarterIn(Language language, const Problem& problem);

// For a problem whose input we know nothing about.
absl::StatusOr<std::string> BlankStarterIn(Language language, bool interactive);

}  // namespace digitlab
