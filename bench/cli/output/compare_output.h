// What `compare` prints and draws.
#pragma once

#include <optional>
#include <string>

#include "common/model/results.h"

namespace digitlab {

struct CompareOutput {
  std::optional<std::uint64_t> predict;
  bool json = false;
  std::string folder;             // Empty to save nothing.
  bool round_sizes_only = false;  // In the tables. The figures and the JSON have every size.
};

// Call it before measuring: it checks that the results and the figures can be saved.
absl::Status PrepareToShow(const std::string& problem, const CompareOutput& output);

// Ends with a WrongAnswer if any row is wrong.
absl::Status ShowComparison(const ProblemResults& results, const CompareOutput& output);

}  // namespace digitlab
