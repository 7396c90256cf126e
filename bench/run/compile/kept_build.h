// One run of a compiler, as the cache knows it.
#pragma once

#include <string>
#include <vector>

#include "bench/run/sandbox/home.h"

namespace digitlab {

// With these, the compiler and the linker list in the box every file that they read.
inline const std::vector<std::string> kListingFlags = {"-MD", "-MF", "compiled.d",
                                                       "-Wl,--dependency-file=linked.d"};

// The installed files on those lists, which it removes.
std::vector<std::string> TakeListedFiles(const Home& home);

// The command, and the tools that it runs. Empty if what it makes is for this CPU alone.
std::string CommandKey(const std::vector<std::string>& command);

// The same, with every file that the home shows the compiler.
std::string BuildKey(const std::vector<std::string>& command, const Home& home);

}  // namespace digitlab
