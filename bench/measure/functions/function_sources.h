// A file with solve or play, made into a program by our harness.
#pragma once

#include <optional>
#include <string>

#include "bench/judge/homework/build.h"
#include "common/problem.h"

namespace digitlab {

struct FunctionBuild {
  std::optional<int> level;  // Of optimisation, in place of our approaches' own.
  bool traced = false;
};

// The file and its headers. Those in its own folder or its own tree come before ours.
absl::StatusOr<Sources> LoadFunctionFile(const std::string& path);

// Adds the harness, the headers of ours that it lacks, and our approaches' flags.
absl::StatusOr<Sources> WithHarness(const Problem& problem, Sources sources,
                                    const FunctionBuild& build);

}  // namespace digitlab
