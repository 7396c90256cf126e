// The homework that each lesson sets: a problem with changed rules, and with no approaches. A batch
// variant has no reference either, since its answers come from its key.
#pragma once

#include <string>
#include <vector>

#include "common/problem.h"

namespace digitlab {

const std::vector<Problem>& AllVariants();

// A variant, or else what FindProblem() finds.
absl::StatusOr<const Problem*> FindProblemOrVariant(const std::string& name);

// The embedded file that solves a variant. A copy that is made for students may lack it.
absl::StatusOr<std::string> KeyFileOf(const Problem& variant);

// It has no approaches of ours, and so no steps, no curves to beat, and nothing to hold back.
inline bool IsVariant(const Problem& problem) { return problem.approaches.empty(); }

// Whether only its key knows the answers.
inline bool NeedsKey(const Problem& problem) {
  return problem.batch && problem.batch->reference == nullptr;
}

}  // namespace digitlab
