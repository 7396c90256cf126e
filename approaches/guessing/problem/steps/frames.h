// A traced game as pictures: each position's remaining digits after each query.
//
// A strategy needs no code here. It writes its own captions with two events, in which each {}
// stands for the next number:
//   TRACE("say", "Measure position {} from 0.", position + 1);   why it asks the next query
//   TRACE("learn", "The digit is {}.", digit);                   what it makes of the last reply
// One that follows a plan has a third, which puts the move into words:
//   TRACE("planned", floor, parked_query, query);
#pragma once

#include <vector>

#include "common/problem.h"

namespace digitlab::guessing {

// An opening frame, then one for each query, and one for each event of any other kind.
std::vector<Frame> GameFrames(const Game& game, const std::vector<TraceEvent>& events);

}  // namespace digitlab::guessing
