// Turns sources into something that runs. The compiler is confined like the program.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/run/sandbox/sandbox.h"
#include "bench/run/source/sources.h"

namespace digitlab {

struct BuildOptions {
  bool sanitize = false;
  double cpu_seconds = 20;  // For all the compiler's attempts together.
  // With `sanitize`: after this much CPU time the program prints kStoppedMark, then where it is.
  double stop_seconds = 0;
  // They join the sources, in the place of any with the same name, and a run finds them in its box.
  std::vector<SourceText> included;
};

inline constexpr const char* kStoppedMark = "stopped by the judge";

struct Built {
  Home home;
  std::vector<std::string> command;
  std::vector<std::string> environment;
  std::string failure;   // One line on why it did not compile; empty if it did.
  std::string log;       // All that the compiler said, if it did not.
  std::string warnings;  // The same, if it did.
  double compiler_seconds = 0;
};

// Fails if the machine lacks the compiler or interpreter.
absl::Status CheckToolFor(Language language);

// Fails only if the machine does.
absl::StatusOr<Built> Build(const Sandbox& sandbox, Sources sources,
                            const BuildOptions& options = {});

}  // namespace digitlab
