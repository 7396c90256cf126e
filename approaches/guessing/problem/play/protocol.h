// The program's side of the judge's protocol: `digitlab solve guessing`.
#pragma once

#include <iosfwd>

#include "common/problem.h"

namespace digitlab::guessing {

// Reads K, then prints queries and reads replies until one is 0. With no strategy `chosen`, it
// takes the best one for K. `force` lets a strategy past its max_size.
absl::Status SpeakProtocol(const Approach* chosen, bool force, std::istream& input,
                           std::ostream& output);

}  // namespace digitlab::guessing
