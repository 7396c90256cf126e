// What `compare` measures: chosen approaches on chosen inputs, in a few seconds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bench/measure/contenders/contender.h"

namespace digitlab {

struct ComparisonRequest {
  std::vector<std::size_t> sizes;  // Ascending.
  const Shape* shape = nullptr;    // Null for the default; a strategy then meets the others too.
  std::uint64_t seed = 1;
  // In place of the three above: a file with one input, or with one secret.
  std::string input_file;
  bool count = false;  // Whether to add Valgrind's counts. Every contender is then confined.
  bool stop_when_slow = false;  // Whether a slow contender is spared the larger sizes.
  bool gauged = false;          // For results that are saved, to be compared with another day's.
};

// The results have one shape, named after the input. A wrong contender is a row with a failure, and
// one that is not meant for a size is left out there, with a note on stderr.
absl::StatusOr<ProblemResults> Compare(const Problem& problem, const Contenders& contenders,
                                       const ComparisonRequest& request);

}  // namespace digitlab
