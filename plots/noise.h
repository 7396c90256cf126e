// What the same code could show from one run to the next. docs/method.md states the rule.
#pragma once

#include <vector>

#include "plots/changes.h"

namespace digitlab {

// Sets the noise of each row of a batch problem, and notes what makes it wide or doubtful. The runs
// are `alike` if nothing is known to differ between them but people's files.
void BoundTheNoise(const Machine& before_machine, const Machine& after_machine,
                   const ProblemResults& before, bool alike, Changes& changes);

// The rows are in the order of Changes::rows.
void MarkWhatDiffers(std::vector<Change>& rows);

}  // namespace digitlab
