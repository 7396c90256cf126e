// The CPU that this runs on, and how the program was built.
#pragma once

#include <string>
#include <vector>

#include "common/model/results.h"

namespace digitlab {

Machine ThisMachine();

// The same, with the compiler that built what these results have timed.
Machine MachineOf(const ProblemResults& problem);

// From the text of /proc/cpuinfo.
std::string CpuName(const std::string& cpuinfo);

// A note on stderr, if this build's times would mislead.
void WarnIfUnoptimised();

// What the variable CXX names, unless that is this compiler. Or empty.
std::string CompilerOtherThan(const std::string& compiler);

// A note on stderr, if CXX names another.
void NoteIfCompilerUnused(const std::string& used);

// The build's compiler, without its folder.
std::string CompilerCommand();

// The flags that the approaches were compiled with, except warnings and any that name a path.
std::vector<std::string> OptimisationFlags();

}  // namespace digitlab
