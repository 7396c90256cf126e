#include "approaches/guessing/problem/play/play.h"

#include <sstream>

#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

absl::StatusOr<std::string> Screen(const PlayOptions& options, const std::string& typed) {
  std::istringstream input(typed);
  std::ostringstream output;
  RETURN_IF_ERROR(PlayAtTerminal(options, input, output));
  return output.str();
}

std::string Repeated(const std::string& line, int times) {
  std::string text;
  while (times-- > 0) text += line;
  return text;
}

TEST_CASE("a person plays the sample, and sees what each reply rules out") {
  const std::string screen = Unwrap(Screen({.secret = "36"}, "00\n60\n06\n36\n"));
  CHECK(Contains(screen, "position 1   0 1 2 3 4 5 6 x x x\n"));
  CHECK(Contains(screen, "position 1 is 6 or position 2 is 6."));
  CHECK(Contains(screen, "ruled out 87 secrets; 13 are left"));
  CHECK(Contains(screen, "position 2   x x x x x x 6 . . .   known\n"));
  CHECK(Contains(screen, "You found 36 in 4 queries."));
  for (const Approach& strategy : TheProblem().approaches) CHECK(Contains(screen, strategy.name));
}

TEST_CASE("a typo costs the guesser no query") {
  const std::string screen = Unwrap(Screen({.secret = "36"}, "3\n3 6\no6\n\n36\r\n"));
  CHECK(Contains(screen, "Not counted: the query has 1 digit, but K is 2"));
  CHECK(Contains(screen, "You found 36 in 1 query."));
}

TEST_CASE("giving up, or running out of queries, shows the secret") {
  const std::string secret = SecretText(Generate(TheProblem().shapes.front(), 20, 7));
  for (const std::string& typed : {std::string("QUIT\n"), std::string(20, '4')}) {
    const std::string screen = Unwrap(Screen({.size = 20, .seed = 7}, typed));
    CHECK(Contains(screen, "The secret was " + secret));
    CHECK(Contains(screen, "Too long a secret for: enumerate, minimax"));
  }
  const std::string screen = Unwrap(Screen({.secret = "5"}, Repeated("0\n", 300) + "5\n"));
  CHECK(Contains(screen, "last query that the rules allow.\n\nThe secret was 5."));
}

TEST_CASE("a person holds the secret, and slips and contradictions cost no query") {
  const std::string screen =
      Unwrap(Screen({.size = 2, .guesser = &Strategy("two-pass")}, "undo\nthree\n3\n9\n6\n6\n0\n"));
  CHECK(Contains(screen, "no reply to take back"));
  CHECK(Contains(screen, "not 'three'"));
  CHECK(Contains(screen, "the reply 9 to 30 is impossible: it contradicts query 1 (04 got 3)"));
  CHECK(Contains(screen, "two-pass found 36 in 4 queries."));
}

TEST_CASE("undo mends an earlier wrong reply") {
  const std::string screen =
      Unwrap(Screen({.size = 2, .guesser = &Strategy("two-pass")}, "7\nundo\n3\n6\n6\n0\n"));
  CHECK(Contains(screen, "query 2: 70"));
  CHECK(Contains(screen, "two-pass found 36 in 4 queries."));
}

TEST_CASE("with a secret and a strategy, the person watches") {
  CHECK(Contains(Unwrap(Screen({.secret = "36", .guesser = &Strategy("two-pass")}, "")),
                 "two-pass found 36 in 4 queries."));
}

TEST_CASE("play refuses bad options, and input that will never get anywhere") {
  const auto exit_status = [](const PlayOptions& options, const std::string& typed = "") {
    return ExitStatus(Screen(options, typed).status());
  };
  const PlayOptions holding{.size = 2, .guesser = &Strategy("two-pass")};
  CHECK(exit_status({.size = 0}) == 2);
  CHECK(exit_status({.size = 100}) == 2);
  CHECK(exit_status({.secret = "3x"}) == 2);
  CHECK(exit_status({.size = 3, .secret = "36"}) == 2);
  CHECK(exit_status({.size = 9, .guesser = &Strategy("minimax")}) == 2);
  CHECK(exit_status({.size = 2}, Repeated("y\n", 200)) == 2);
  CHECK(exit_status(holding, Repeated("3\nundo\n", 400)) == 2);
  CHECK(exit_status(holding, "3\n") == 0);
}

}  // namespace
}  // namespace digitlab::guessing
