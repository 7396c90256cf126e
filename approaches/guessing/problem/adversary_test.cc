#include "approaches/guessing/problem/adversary.h"

#include <algorithm>

#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

Game RehearsedGame(const Approach& strategy, int size) {
  const Game game = RunGame(strategy.code.plain.play, *MakeAdversaryFor(strategy, size));
  RequireWonInTime(strategy, game);
  REQUIRE(FitsEveryReply(game.secret, game.turns));
  return game;
}

TEST_CASE("without rehearsing, the adversary drives the simple strategies to their bounds") {
  for (const char* name : {"yes-no", "three-probe", "two-pass"}) {
    const Game game = RunGame(Strategy(name).code.plain.play, *MakeAdversary(kMaxDigits));
    INFO(name);
    CHECK(std::ssize(game.turns) >= Strategy(name).proved_bound(kMaxDigits) - 2);
  }
}

TEST_CASE("the adversary matches the worst of 1,000 random secrets at K = 99", "[slow]") {
  for (const Approach& strategy : TheProblem().approaches) {
    if (strategy.max_size < kMaxDigits) continue;
    Random random(4);
    std::size_t worst = 0;
    for (int game = 0; game < 1000; ++game) {
      const std::string secret = RandomDigits(kMaxDigits, random);
      worst = std::max(worst, PlayAgainst(strategy.code.plain.play, secret).turns.size());
    }
    INFO(strategy.name);
    CHECK(RehearsedGame(strategy, kMaxDigits).turns.size() >= worst);
    if (strategy.core) {
      CHECK(RunGame(strategy.code.plain.play, *MakeAdversary(kMaxDigits)).turns.size() >= worst);
    }
  }
}

TEST_CASE("the adversary repeats itself, and its secret brings the same game about") {
  for (const Approach& strategy : TheProblem().approaches) {
    for (const int size : {1, 2, 3, 10}) {
      if (static_cast<int>(strategy.max_size) < size) continue;
      const Game game = RehearsedGame(strategy, size);
      CHECK(RehearsedGame(strategy, size).secret == game.secret);
      CHECK(PlayAgainst(strategy.code.plain.play, game.secret).turns.size() == game.turns.size());
    }
  }
}

TEST_CASE("the adversary stays consistent under queries that follow no plan") {
  Random random(5);
  for (const int size : {1, 2, 5, 20, 99}) {
    for (const Shape& shape : TheProblem().shapes) {
      // Rehearsed for another player, so it must leave its script.
      const auto adversary = MakeAdversaryFor(Strategy("two-pass"), size);
      std::vector<Turn> turns;
      while (turns.size() < 60 && (turns.empty() || turns.back().reply != 0)) {
        const std::string query = SecretText(shape.make(size, random));
        turns.push_back({query, Unwrap(adversary->Reply(query))});
      }
      CHECK(FitsEveryReply(adversary->Secret(), turns));
    }
  }
}

TEST_CASE("the adversary concedes only when no other secret fits") {
  const auto adversary = MakeAdversary(2);
  std::vector<Turn> turns;
  while (turns.empty() || turns.back().reply != 0) {
    const std::string query = adversary->Secret();
    turns.push_back({query, Unwrap(adversary->Reply(query))});
  }
  turns.pop_back();
  const auto fits = [&](const std::string& secret) { return FitsEveryReply(secret, turns); };
  CHECK(std::ranges::count_if(EverySecret(2), fits) == 1);
  CHECK_FALSE(adversary->Reply("123").ok());
}

}  // namespace
}  // namespace digitlab::guessing
