// One game of an interactive problem: a strategy's queries and a referee's replies.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/model/approach.h"
#include "common/model/status.h"

namespace digitlab {

// The judge's side of one game. The reply 0 wins.
class Referee {
 public:
  virtual ~Referee() = default;

  // The number that opens the game.
  virtual int Size() const = 0;

  // Fails, with a reason that a beginner can act on, if the query is malformed.
  virtual absl::StatusOr<int> Reply(std::string_view query) = 0;

  // A secret that fits every reply so far.
  virtual std::string Secret() const = 0;
};

struct Turn {
  std::string query;
  int reply = 0;
};

struct Game {
  std::string secret;
  std::vector<Turn> turns;
  std::string failure;  // Why the game was not won; empty if it was.

  bool Won() const { return failure.empty(); }
};

// Thrown to unwind a strategy, which is straight-line code and never checks for the end of the
// game.
struct GameOver {
  std::string failure;
};

// Far past any statement's limit, so that plots can show an overrun, yet every game ends.
inline constexpr std::size_t kMaxQueriesInProcess = 200'000;

// Plays one game. Each turn is also traced, as "turn" with the reply and query.
Game RunGame(const Player& play, Referee& referee, std::size_t max_queries = kMaxQueriesInProcess);

// Shapes and samples hold a secret as one digit in each number.
std::string SecretText(const Numbers& digits);

// Secrets of up to this many digits are so few that the judge plays them all.
inline constexpr std::size_t kTinySecretSize = 2;

// In rising order, with the digits below `alphabet`.
std::vector<std::string> EverySecret(int size, int alphabet = 10);

}  // namespace digitlab
