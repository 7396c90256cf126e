// How `best-average` sees a tangle.
#pragma once

#include "approaches/guessing/plans/tangle.h"

namespace digitlab::guessing::plans {

// The position of a helper that no clue names, or -1.
int FindHelper(const Tangle& tangle);

Tangle WithoutHelper(Tangle tangle);

// Keeps what `best-average` puts in a situation: a helper, and the positions that a chain of clues
// links to a wide suspect. Returns the other suspects: narrow ones, which wait for the last pass.
Tangle Untangle(Tangle& tangle, int pass);

// Each bit that the clues hold saves a fixed share of a query.
double GuessExcess(const Tangle& situation);

}  // namespace digitlab::guessing::plans
