// What this machine withholds from a program, and telling the user so.
#pragma once

#include "bench/run/sandbox/sandbox.h"

namespace digitlab {

// The hard limit of the shell that started us.
double MostStackBytes();

// A sandbox. Where --unconfined has to be used, this says so on stderr.
absl::StatusOr<Sandbox> MakeSandboxOrWarn();

}  // namespace digitlab
