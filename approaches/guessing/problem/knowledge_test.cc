#include "approaches/guessing/problem/knowledge.h"

#include <algorithm>
#include <cmath>

#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

void RequireSameAsList(const Knowledge& knowledge, const std::vector<std::string>& fitting) {
  REQUIRE(knowledge.CountSecrets() == fitting.size());
  REQUIRE(knowledge.Contradictory() == fitting.empty());
  if (fitting.empty()) return;
  REQUIRE(std::ranges::count(fitting, knowledge.FindWitness().secret) == 1);
  REQUIRE(knowledge.BitsLeft() >= std::log2(fitting.size()) - 1e-9);
  for (int position = 0; position < knowledge.Size(); ++position) {
    for (int digit = 0; digit <= 9; ++digit) {
      const auto has_it = [&](const std::string& it) { return it[position] == '0' + digit; };
      REQUIRE(knowledge.Allows({position, digit}) == std::ranges::any_of(fitting, has_it));
    }
  }
}

TEST_CASE("knowledge agrees with a plain list of candidates, through lies too") {
  Random random(2);
  int contradictions = 0;
  for (int game = 0; game < 200; ++game) {
    const int size = game < 190 ? 1 + game % 3 : 4;
    Knowledge knowledge(size);
    std::vector<std::string> fitting = EverySecret(size);
    for (int number = 0; number < 10 && !fitting.empty(); ++number) {
      Turn turn{RandomDigits(size, random)};
      const bool honest = random.Between(0, 5) > 0;
      turn.reply = honest ? Distance(random.Pick(fitting), turn.query)
                          : static_cast<int>(random.Between(0, 9));
      knowledge.Learn(turn.query, turn.reply);
      const std::vector<Turn> turns = {turn};
      std::erase_if(fitting, [&](const std::string& it) { return !FitsEveryReply(it, turns); });
      RequireSameAsList(knowledge, fitting);
    }
    contradictions += fitting.empty() ? 1 : 0;
  }
  CHECK(contradictions > 20);
}

TEST_CASE("two facts together can fix a digit that neither fixes alone") {
  Knowledge knowledge(2);
  knowledge.Learn("00", 6);
  CHECK(knowledge.CountSecrets() == 13);
  CHECK(knowledge.OpenFacts().size() == 1);
  knowledge.Learn("60", 6);
  CHECK(knowledge.Low(1) == 0);
  CHECK_FALSE(knowledge.Allows({1, 0}));
  CHECK(knowledge.CountSecrets() == 7);
}

TEST_CASE("the bits left fall from K log 10 to nothing, and never rise") {
  Random random(3);
  for (const Approach& strategy : TheProblem().approaches) {
    const int size = static_cast<int>(strategy.max_size);
    const Game game = PlayAgainst(strategy.code.plain.play, RandomDigits(size, random));
    const std::vector<double> bits = BitsLeftByTurn(game);
    INFO(strategy.name);
    REQUIRE(bits.size() == game.turns.size() + 1);
    CHECK(std::abs(bits.front() - size * std::log2(10.0)) < 1e-9);
    CHECK(bits.back() == 0);
    CHECK(std::ranges::adjacent_find(bits, [](double a, double b) { return b > a + 1e-9; }) ==
          bits.end());
  }
}

}  // namespace
}  // namespace digitlab::guessing
