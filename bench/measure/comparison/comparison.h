// What `compare` measures: chosen approaches on chosen inputs, in a few seconds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/model/results.h"
#include "common/problem.h"

namespace digitlab {

class Lineup;

struct ComparisonRequest {
  std::vector<const Approach*> approaches;
  std::vector<std::size_t> sizes;  // Ascending.
  const Shape* shape = nullptr;    // Null for the default; a strategy then meets the others too.
  std::uint64_t seed = 1;
  // In place of the three above: a file with one input, or with one secret.
  std::string input_file;
  int games = 2000;  // For an interactive problem: the most seeded secrets that a strategy plays.
  Numbers given;     // What `input_file` holds, once it has been read.
  Lineup* lineup = nullptr;     // Where the approaches come from, if some may run confined.
  bool count = false;           // Whether to add Valgrind's counts to those that do.
  bool stop_when_slow = false;  // Whether a slow approach is spared the larger sizes.
  bool rehearsals = true;       // See Fixtures.
  bool anonymous = false;
};

// The results have one shape, named after the input. A wrong approach is a row with a failure, and
// one that is not meant for a size is left out there, with a note on stderr.
absl::StatusOr<ProblemResults> Compare(const Problem& problem, const ComparisonRequest& request);

}  // namespace digitlab
