// Every strategy in the catalog, against every kind of opponent.
#include <algorithm>

#include "approaches/guessing/problem/adversary.h"
#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

int WorstOverEverySecret(const Approach& strategy, int size) {
  std::size_t worst = 0;
  for (const std::string& secret : EverySecret(size)) {
    const Game game = PlayAgainst(strategy.code.plain.play, secret);
    RequireWonInTime(strategy, game);
    worst = std::max(worst, game.turns.size());
  }
  return static_cast<int>(worst);
}

TEST_CASE("every strategy finds every secret of up to four digits") {
  for (const Approach& strategy : TheProblem().approaches) {
    for (int size = 1; size <= std::min(4, static_cast<int>(strategy.max_size)); ++size) {
      if (PromisedQueries(strategy, size) > 1000) continue;  // 50 million queries for enumerate.
      INFO(strategy.name << " at K = " << size);
      CHECK(WorstOverEverySecret(strategy, size) >= LowerBound(size));
    }
  }
}

TEST_CASE("the bounds of minimax are its longest games", "[slow]") {
  const Approach& minimax = Strategy("minimax");
  for (int size = 1; size <= static_cast<int>(minimax.max_size); ++size) {
    CHECK(WorstOverEverySecret(minimax, size) == minimax.proved_bound(size));
  }
}

TEST_CASE(
    "every strategy wins within its bound at each K, on each shape and against the adversary") {
  for (const Approach& strategy : TheProblem().approaches) {
    for (int size = 1; size <= static_cast<int>(strategy.max_size); ++size) {
      for (const Shape& shape : TheProblem().shapes) {
        const int games = &shape == &TheProblem().shapes.front() ? 4 : 1;
        for (int game = 0; game < games; ++game) {
          const std::string secret = SecretText(Generate(shape, size, 10 * size + game));
          RequireWonInTime(strategy, PlayAgainst(strategy.code.plain.play, secret));
        }
      }
      const Game game = RunGame(strategy.code.plain.play, *MakeAdversary(size));
      RequireWonInTime(strategy, game);
      REQUIRE(FitsEveryReply(game.secret, game.turns));
    }
  }
}

TEST_CASE("the simple bounds are reached, so they cannot be lowered") {
  const auto queries = [](const std::string& name, const std::string& secret) {
    return PlayAgainst(Strategy(name).code.plain.play, secret).turns.size();
  };
  CHECK(queries("enumerate", "9999") == 10'000);
  CHECK(queries("yes-no", std::string(99, '5')) == 892);
  CHECK(queries("three-probe", std::string(99, '5')) == 298);
  CHECK(queries("two-pass", std::string(99, '5')) == 199);
}

TEST_CASE("a strategy's export passes exactly when it can promise 300 queries at K = 99") {
  for (const Approach& strategy : TheProblem().approaches) {
    INFO(strategy.name);
    const bool enough =
        strategy.max_size == kMaxDigits && PromisedQueries(strategy, kMaxDigits) <= kQueryLimit;
    if (strategy.export_verdict) CHECK((strategy.export_verdict == Verdict::kAC) == enough);
  }
}

TEST_CASE("solve takes a strategy whose promise no other beats") {
  for (int size = 1; size <= kMaxDigits; ++size) {
    const Approach& best = BestApproach(TheProblem(), size);
    for (const Approach& other : TheProblem().approaches) {
      if (static_cast<int>(other.max_size) < size) continue;
      INFO(best.name << " against " << other.name << " at K = " << size);
      CHECK(PromisedQueries(best, size) <= PromisedQueries(other, size));
    }
  }
}

}  // namespace
}  // namespace digitlab::guessing
