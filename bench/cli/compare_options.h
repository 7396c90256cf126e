// What `compare` was asked, on a built-in problem or on a folder.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/output/compare_output.h"

namespace digitlab {

inline constexpr std::uint64_t kLargestPrediction = 1'000'000'000'000;

struct CompareOptions {
  std::string problem;
  std::vector<std::string> programs;
  std::vector<std::uint64_t> sizes;
  std::string shape;
  std::optional<std::uint64_t> seed;
  std::string input;
  std::vector<std::string> approaches;
  bool all = false;
  bool why = false;
  std::vector<std::uint64_t> levels;
  std::vector<std::string> compilers;
  std::vector<std::string> flags;
  bool anonymous = false;
  CompareOutput output;

  bool ChoosesBuilds() const { return !levels.empty() || !compilers.empty() || !flags.empty(); }
};

// What holds for every problem. `largest` is the most that --predict takes.
absl::Status CheckCompareOptions(const CompareOptions& options, const std::string& name,
                                 bool interactive, std::uint64_t largest);

// Without --compiler, CXX chooses one, unless it is `usual`.
absl::StatusOr<std::vector<Recipe>> RecipesFrom(const CompareOptions& options,
                                                const std::string& usual);

absl::Status CompareOnFolder(const CompareOptions& options);

}  // namespace digitlab
