// The command that builds C or C++.
#pragma once

#include <string>
#include <vector>

#include "bench/run/sandbox/sandbox.h"
#include "bench/run/source/sources.h"

namespace digitlab {

// The compiler or interpreter.
const char* ToolFor(Language language);
std::string ToolPath(Language language);  // Empty if it is not installed.

// By its name or its path. Empty unless it is installed where the sandbox shows it.
std::string FindCompiler(const std::string& given);

// The compiler, and the flags that say how a source is read and what code comes of it.
std::vector<std::string> CompilerAndFlags(const Sources& sources, bool sanitize);

// What a recipe adds to them.
std::vector<std::string> RecipeFlags(const Recipe& recipe);

// The files that are compiled, and not included by another.
std::vector<const SourceText*> UnitsOf(const Sources& sources);

// Run in a home's box, it leaves the program there.
std::vector<std::string> CompileCommand(const Sources& sources, bool sanitize);

RunLimits CompilerLimits(double cpu_seconds);

}  // namespace digitlab
