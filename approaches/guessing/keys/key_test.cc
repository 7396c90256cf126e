#include <string>
#include <vector>

#include "approaches/guessing/problem/testing.h"
#include "approaches/variants.h"

namespace adding_key {
#include "approaches/guessing/keys/key.cc"  // NOLINT(bugprone-suspicious-include)
}

namespace digitlab::guessing {
namespace {

// Walks the query to the secret, and counts the steps.
int StepsApart(std::string query, const std::string& secret) {
  int steps = 0;
  for (std::size_t at = 0; at < query.size(); ++at) {
    for (; query[at] < secret[at]; ++query[at]) ++steps;
    for (; query[at] > secret[at]; --query[at]) ++steps;
  }
  return steps;
}

TEST_CASE("the key to add the differences wins in K + 1 queries, on replies that are right") {
  const Problem& variant = *Unwrap(FindProblemOrVariant("add-the-differences"));
  std::vector<std::string> secrets = EverySecret(3);
  for (const Shape& shape : variant.shapes) {
    for (const std::size_t size : {1, 2, 99})
      secrets.push_back(SecretText(Generate(shape, size, 1)));
  }
  for (const std::string& secret : secrets) {
    const Game game = RunGame(adding_key::play, *Unwrap(variant.interactive->referee(secret)));
    REQUIRE(game.Won());
    CHECK(game.turns.back().query == secret);
    CHECK(game.turns.size() <= secret.size() + 1);
    for (const Turn& turn : game.turns) CHECK(turn.reply == StepsApart(turn.query, secret));
  }
}

}  // namespace
}  // namespace digitlab::guessing
