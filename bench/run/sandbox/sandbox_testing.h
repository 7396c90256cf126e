// For the tests of the sandbox's guards.
#pragma once

#include <string>
#include <vector>

#include "bench/judge/judge_testing.h"
#include "bench/run/sandbox/run.h"

namespace digitlab {

inline const Sandbox& NoSandbox() {
  static const Sandbox sandbox = Unwrap(Sandbox::MakeUnconfined());
  return sandbox;
}

// Landlock's first version leaves the most to the filter, so it is tried beside this kernel's own.
inline const std::vector<absl::StatusOr<Sandbox>>& WaysToConfine() {
  static const auto ways = [] {
    std::vector<absl::StatusOr<Sandbox>> made;
    made.push_back(Sandbox::MakeWithBubblewrap());
    made.push_back(Sandbox::MakeWithLandlock());
    made.push_back(Sandbox::MakeWithLandlock(1));
    return made;
  }();
  return ways;
}

// The test runs once with each of these, and with each way that works here.
inline const Sandbox& EachOf(std::vector<const Sandbox*> sandboxes) {
  for (const absl::StatusOr<Sandbox>& way : WaysToConfine()) {
    if (way.ok()) sandboxes.push_back(&*way);
  }
  if (sandboxes.empty()) SkipTest("nothing can confine a program here");
  const Sandbox& sandbox = *GENERATE_COPY(from_range(sandboxes));
  UNSCOPED_INFO("confinement " << static_cast<int>(sandbox.Kind()));
  return sandbox;
}

inline const Sandbox& EachConfinement() { return EachOf({}); }
inline const Sandbox& EachSandbox() { return EachOf({&NoSandbox()}); }

inline Sitting OneNumberIn(const Sandbox& sandbox) {
  Sitting sitting = OneNumber();
  sitting.sandbox = &sandbox;
  return sitting;
}

// The program prints the right answer if `attempt` succeeds.
inline bool Achieves(const Sandbox& sandbox, const std::string& attempt) {
  return OneNumberIn(sandbox)
             .Judge(ShellProgram("{ " + attempt + "; } > /dev/null && echo 1"))
             .score == 100;
}

inline RunResult RunShell(const Sandbox& sandbox, const Home& home, const std::string& script) {
  return Unwrap(RunProgram(sandbox, home, {{"/bin/bash", "-c", script}}));
}

}  // namespace digitlab
