// `digitlab play`: the game for a person at the terminal.
#pragma once

#include <iosfwd>

#include "common/problem.h"

namespace digitlab::guessing {

// The person guesses; or, if options.guesser is set, holds the secret. With both a guesser and a
// secret, the person watches. Giving up, or ending the input, is no error.
absl::Status PlayAtTerminal(const PlayOptions& options, std::istream& input, std::ostream& output);

}  // namespace digitlab::guessing
