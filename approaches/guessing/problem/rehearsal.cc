#include "approaches/guessing/problem/rehearsal.h"

#include <algorithm>
#include <utility>

#include "approaches/guessing/problem/rules.h"

namespace digitlab::guessing {
namespace {

constexpr int kMostRehearsals = 1000;
constexpr int kMostRehearsedDigits = 20'000;  // Long games are slow, so there are fewer of them.
constexpr int kNeighbours = 3;  // Strategies work on a few neighbouring positions at a time.

}  // namespace

Game LongestGameFrom(Game start, const Approach& strategy) {
  Game longest = std::move(start);
  const int size = static_cast<int>(longest.secret.size());
  const int bound = strategy.proved_bound != nullptr ? strategy.proved_bound(size) : -1;
  const auto rehearse = [&](const std::string& secret) {
    if (!longest.Won() || std::ssize(longest.turns) == bound) return;
    Game game = PlayAgainst(strategy.code.plain.play, secret);
    if (!game.Won() || game.turns.size() >= longest.turns.size()) longest = std::move(game);
  };

  for (char digit = '0'; digit <= '9'; ++digit) rehearse(std::string(size, digit));
  Random random(1);
  const int trials = std::min(kMostRehearsals, kMostRehearsedDigits / size);
  for (int trial = 0; trial < trials; ++trial) {
    std::string secret = longest.secret;
    const int first = trial * size / trials;
    for (int at = first; at < std::min(size, first + kNeighbours); ++at) {
      secret[at] = static_cast<char>('0' + random.Between(0, 9));
    }
    rehearse(secret);
  }
  return longest;
}

}  // namespace digitlab::guessing
