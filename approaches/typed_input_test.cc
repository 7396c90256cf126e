#include "common/text/typed_input.h"

#include "approaches/problems.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("Every problem's first sample reads back as it is typed") {
  for (const Problem& problem : AllProblems()) {
    const Numbers& input = problem.samples.front().input;
    CHECK(ReadTyped(problem, " " + TypedText(problem, input) + "\n").value() == input);
  }
}

TEST_CASE("A typed input is refused in its problem's words, with no line or column") {
  const Problem& batch = **FindProblem("digit-removal");
  const Problem& game = **FindProblem("guessing");
  CHECK(ReadTyped(batch, "12, 345;67").value() == Numbers{12, 345, 67});
  CHECK(Message(ReadTyped(batch, " , ").status()).ends_with(" numbers"));
  CHECK(Message(ReadTyped(game, std::string(game.max_drawn_size + 1, '1')).status())
            .ends_with(" digits"));
  CHECK(Message(ReadTyped(batch, "12 3x4").status()).starts_with("'3x4'"));
}

}  // namespace
}  // namespace digitlab
