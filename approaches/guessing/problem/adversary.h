// Referees that fix no secret, and reply so as to drag the game out.
#pragma once

#include <memory>

#include "common/problem.h"

namespace digitlab::guessing {

// Works against any program. Each reply is the one that seems to leave the most secrets, among
// those for which it can find a witness: a secret that fits the whole transcript.
std::unique_ptr<Referee> MakeAdversary(int size);

// For a strategy in this process. It first rehearses against the strategy, and then follows the
// longest game that it found, so it never does worse than MakeAdversary.
std::unique_ptr<Referee> MakeAdversaryFor(const Approach& strategy, int size);

}  // namespace digitlab::guessing
