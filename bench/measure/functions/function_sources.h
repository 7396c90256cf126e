// A file with solve or play, made into a program by our harness.
#pragma once

#include <optional>
#include <string>

#include "bench/run/compile/build.h"
#include "common/problem.h"

namespace digitlab {

struct FunctionBuild {
  std::optional<int> level;  // Of optimisation, in place of our approaches' own.
  bool traced = false;
};

// The headers of ours that the file's sources include. Copies in its own folder or tree come first.
void AddNearestHeaders(Sources& sources, const std::filesystem::path& file);

// Adds the harness, the headers of ours that it lacks, and our approaches' flags.
absl::StatusOr<Sources> WithHarness(const Problem& problem, Sources sources,
                                    const FunctionBuild& build);

}  // namespace digitlab
