// Likely bugs in a program that compiled: a few of the compiler's warnings, and habits that work
// only on Windows.
#pragma once

#include <string>
#include <vector>

#include "bench/run/source/source_scan.h"

namespace digitlab {

struct Suspect {
  std::string advice;    // It starts with the line.
  bool certain = false;  // Worth saying even if every test passed.
  bool harmful = false;  // Likely enough to be the cause of a failure that its reason names it.
};

// The flags that make gcc give the warnings that are passed on.
std::vector<std::string> WarningFlags();

// The harmful ones first.
std::vector<Suspect> FindSuspects(const ScannedSources& code, const std::string& warnings);

// Whether it calls strcpy or its like, which go wrong when their two texts overlap.
bool CopiesText(const ScannedSources& code);

}  // namespace digitlab
