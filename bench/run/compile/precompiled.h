// bits/stdc++.h, which most students include, parsed once for them all.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bench/run/sandbox/sandbox.h"
#include "bench/run/source/sources.h"

namespace digitlab {

inline constexpr const char* kIncludeWholeLibrary = "#include <bits/stdc++.h>\n";

// Past this much CPU time the header saves little, and a plain build decides.
inline constexpr double kSecondsWithHeader = 5;

// Whether only comments come before that line, so that nothing can change what the header means.
bool OpensWithWholeLibrary(std::string_view source);

// Builds the program into the home's box with that header, if the result must be what a plain build
// gives. Then it returns the compiler's warnings. The home does not keep the header.
std::optional<std::string> BuildWithPrecompiledHeader(const Sandbox& sandbox, const Home& home,
                                                      const Sources& sources,
                                                      const std::string& standard);

}  // namespace digitlab
