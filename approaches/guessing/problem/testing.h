// What the tests of this folder share.
#pragma once

#include <string>
#include <vector>

#include "approaches/descriptions.h"
#include "approaches/guessing/problem/rules.h"
#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab::guessing {

inline const Problem& TheProblem() {
  static const Problem problem = Describe();
  return problem;
}

inline const Approach& Strategy(const std::string& name) {
  return *Unwrap(FindApproach(TheProblem(), name));
}

inline std::string RandomDigits(int size, Random& random) {
  return SecretText(TheProblem().shapes.front().make(size, random));
}

inline std::string DocsPage(const std::string& name) {
  return Unwrap(ReadFile(DIGITLAB_SOURCE_DIR "/docs/guessing/" + name, 1'000'000));
}

// Works the replies out again, without Distance().
inline bool FitsEveryReply(const std::string& secret, const std::vector<Turn>& turns) {
  for (const Turn& turn : turns) {
    if (turn.query.size() != secret.size()) return false;
    bool reached = false;
    for (std::size_t at = 0; at < secret.size(); ++at) {
      const int gap = secret[at] - turn.query[at];
      if (gap > turn.reply || -gap > turn.reply) return false;
      reached = reached || gap == turn.reply || -gap == turn.reply;
    }
    if (!reached) return false;
  }
  return true;
}

// A strategy without a proved bound must still keep to the statement's limit.
inline int PromisedQueries(const Approach& strategy, int size) {
  return strategy.proved_bound != nullptr ? strategy.proved_bound(size) : kQueryLimit;
}

inline void RequireWonInTime(const Approach& strategy, const Game& game) {
  const int promised = PromisedQueries(strategy, static_cast<int>(game.secret.size()));
  if (game.Won() && game.turns.back().query == game.secret && std::ssize(game.turns) <= promised) {
    return;
  }
  FAIL(strategy.name << " on " << game.secret << ": " << game.turns.size() << " queries of "
                     << promised << "; " << game.failure);
}

}  // namespace digitlab::guessing
