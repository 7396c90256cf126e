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

}  // namespace digitlab
