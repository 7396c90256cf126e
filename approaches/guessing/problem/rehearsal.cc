#include "approaches/guessing/problem/rehearsal.h"

#include <algorithm>
#include <utility>

#include "approaches/guessing/problem/rules.h"

namespace digitlab::guessing {
namespace {

constexpr int kRehearsalsPerPosition = 10;
constexpr int kNeighbours = 3;  // Strategies work on a few neighbouring positions at a time.

}  // namespace

Game LongestGameFrom(Game start, const Approach& strategy) {
  Game longest = std::move(start);
  const int size = static_cast<int>(longest.secret.size());
  const int bound = strategy.proved_bound != nullptr ? strategy.proved_bound(size) : -1;
  Random random(1);
  for (int trial = 0; trial < kRehearsalsPerPosition * size; ++trial) {
    if (!longest.Won() || std::ssize(longest.turns) == bound) break;
    std::string secret = longest.secret;
    const int first = trial / kRehearsalsPerPosition;
    for (int at = first; at < std::min(size, first + kNeighbours); ++at) {
      secret[at] = static_cast<char>('0' + random.Between(0, 9));
    }
    Game game = PlayAgainst(strategy.code.plain.play, secret);
    if (!game.Won() || game.turns.size() >= longest.turns.size()) longest = std::move(game);
  }
  return longest;
}

}  // namespace digitlab::guessing
