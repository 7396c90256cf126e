// Looking for a strategy's worst case by playing it many times.
#pragma once

#include "common/problem.h"

namespace digitlab::guessing {

// A game at least as long as `start`, found by changing a few digits of the secret at a time. The
// effort is a fixed number of games, so the result is the same on every machine.
Game LongestGameFrom(Game start, const Approach& strategy);

}  // namespace digitlab::guessing
