// An explanation on standard output.
#pragma once

#include "plots/frames/explanation.h"

namespace digitlab {

// On a terminal, one step for each key press. Anywhere else, or with `all_at_once`, every step.
absl::Status ShowInTerminal(const Explanation& explanation, bool all_at_once);

}  // namespace digitlab
