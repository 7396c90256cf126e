// Confinement with no namespaces and no root: the kernel's Landlock keeps a program from our files.
// What it does not cover is left to the filter of system calls.
#pragma once

#include "bench/run/sandbox/home.h"
#include "common/os/descriptor.h"

namespace digitlab {

// From this version on, which came with Linux 6.12, Landlock keeps signals in too.
inline constexpr int kLandlockWithSignals = 6;

// The version that this kernel has, or 0.
int LandlockVersion();

// A ruleset for one run, for the launcher to enforce. The streams may be opened again by name.
absl::StatusOr<Descriptor> LandlockRules(int version, const Home& home, int input, int output);

}  // namespace digitlab
