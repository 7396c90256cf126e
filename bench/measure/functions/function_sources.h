// A file with solve or play, made into a program by our harness.
#pragma once

#include <string>

#include "bench/run/compile/build.h"
#include "common/problem.h"

namespace digitlab {

struct FunctionBuild {
  Recipe recipe;
  bool traced = false;
};

// Those of our approaches, before any recipe.
std::vector<std::string> FunctionFlags();

// The headers of ours that the file's sources include. Copies in its own folder or tree come first.
void AddNearestHeaders(Sources& sources, const std::filesystem::path& file);

// The half of the program that is the same for every function. It takes longer to compile than most
// functions do, so they share one.
class Harness {
 public:
  static absl::StatusOr<Harness> Make(const Sandbox& sandbox, const FunctionBuild& build);

  const Recipe& TheRecipe() const { return build_.recipe; }

  // Adds the harness, the headers of ours that the sources lack, and our approaches' flags.
  Sources Around(const Problem& problem, Sources sources) const;

 private:
  FunctionBuild build_;
  std::string object_;
};

}  // namespace digitlab
