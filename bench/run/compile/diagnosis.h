// Reads what compilers, sanitizers and Python print, and says it in one line for a beginner.
#pragma once

#include <string>

#include "bench/run/compile/build.h"
#include "bench/run/sandbox/run.h"

namespace digitlab {

// The first error, with its line and, where we know it, what to write instead.
std::string CompileFailure(const std::string& log, const Sources& sources = {});

// Why the compiler did not get to the end; empty if it did.
std::string CompilerBreakdown(const RunResult& run, double cpu_seconds);

// Whether a failed compilation is worth another try with another C++ standard.
bool MayDependOnTheStandard(const std::string& log);

// Why a program ended with a signal, or with a status other than 0.
std::string CrashReason(const RunResult& run, const Sources& sources);

// Whether the program, a sanitizer or the linker said that a request for memory was refused.
bool RanOutOfMemory(const std::string& errors);

// What the sanitizers found and on which line; empty if they name no line of the sources.
std::string SanitizerFinding(const std::string& errors, const Sources& sources);

// The line at which BuildOptions::stop_seconds stopped the program; empty if it did not.
std::string StoppingPlace(const std::string& errors, const Sources& sources);

}  // namespace digitlab
