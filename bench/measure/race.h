// Batch approaches against each other on one pool of inputs: checked first, then timed.
#pragma once

#include <vector>

#include "bench/measure/input_pool.h"
#include "bench/measure/timer.h"
#include "common/problem.h"
#include "common/results.h"

namespace digitlab {

inline bool IsTextToText(const Approach& approach) {
  return approach.code.plain.solve_text != nullptr;
}

// The scope is kSolve, which leaves text-to-text approaches out, or kText. An approach with a wrong
// answer gets a failure and no time; one that the memory cannot hold gets a note on stderr.
std::vector<Measurement> Race(const Problem& problem,
                              const std::vector<const Approach*>& approaches, Scope scope,
                              InputPool& pool, const Pace& pace);

}  // namespace digitlab
