// For the tests of the sandbox's guards.
#pragma once

#include <string>

#include "bench/judge/judge_testing.h"
#include "bench/judge/sandbox/run.h"

namespace digitlab {

inline const Sandbox& NoSandbox() {
  static const Sandbox sandbox = Unwrap(Sandbox::MakeUnconfined());
  return sandbox;
}

// The test runs once with each.
inline const Sandbox& EitherSandbox() {
  return GENERATE(true, false) ? SharedSandbox() : NoSandbox();
}

// The program prints the right answer if `attempt` succeeds.
inline bool Achieves(const Sandbox& sandbox, const std::string& attempt) {
  Sitting sitting = OneNumber();
  sitting.sandbox = &sandbox;
  return sitting.Judge(ShellProgram("{ " + attempt + "; } > /dev/null && echo 1")).score == 100;
}

inline RunResult RunShell(const Sandbox& sandbox, const Home& home, const std::string& script) {
  return Unwrap(RunProgram(sandbox, home, {{"/bin/bash", "-c", script}}));
}

}  // namespace digitlab
