// How Free Pascal is called, and what its messages mean.
#pragma once

#include <string>
#include <vector>

#include "bench/run/compile/build.h"

namespace digitlab {

// To be tried in turn: the compiler's own dialect, Lazarus's and Turbo Pascal's.
std::vector<std::vector<std::string>> PascalCommands(const std::string& compiler);

// The first error, with its line.
std::string PascalCompileFailure(const std::string& log);

// The run-time error and its line; empty if `errors` tells of none.
std::string PascalCrash(const std::string& errors, const Sources& sources);

}  // namespace digitlab
