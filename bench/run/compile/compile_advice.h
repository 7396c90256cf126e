// Why a program that compiles on its author's computer does not compile here.
#pragma once

#include <string>

#include "bench/run/compile/build.h"

namespace digitlab {

// Each explains the first error of the `log`, with its line and what to write, or is empty.

// A pasted character, or another compiler's name or header. No C++ standard would accept it.
std::string ForeignCodeAdvice(const std::string& log, const Sources& sources);

// A name that the library has taken, or whose header is not included.
std::string LibraryNameAdvice(const std::string& log, const Sources& sources);

}  // namespace digitlab
