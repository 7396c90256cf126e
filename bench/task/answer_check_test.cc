#include "bench/task/answer_check.h"

#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("line ends and trailing spaces do not matter") {
  for (const char* output : {"1 20 3", "1 20 3\n", "1 20 3 \r\n", "1  20\t3\n\n"}) {
    const AnswerCheck check = CheckAnswerText(output, "1 20 3\n");
    CHECK(check.mistake.empty());
    CHECK(check.warning.empty());
  }
}

TEST_CASE("a layout that an online judge may reject passes with a warning") {
  for (const char* output : {"1\n20\n3\n", "1\r\n20\r\n3\r\n", " 1 20 3\n"}) {
    const AnswerCheck check = CheckAnswerText(output, "1 20 3\n");
    CHECK(check.mistake.empty());
    CHECK(Contains(check.warning, "online judge"));
  }
}

TEST_CASE("a wrong answer says what is wrong") {
  const auto mistake = [](const char* output) {
    return CheckAnswerText(output, "1 20 0\n").mistake;
  };
  CHECK(mistake("1 21 0") == "number 2 of the answer should be 20, not '21'");
  CHECK(mistake("1 120 0") == "number 2 of the answer should be 20, not '120'");
  CHECK(mistake("1 20") == "printed 2 numbers, and should print 3");
  CHECK(Contains(mistake("1 20 0 4"), "more follows it: '4'"));
  CHECK(Contains(mistake("1 020 0"), "leading zeros"));
  CHECK(Contains(mistake("1 20 00"), "leading zeros"));
  CHECK(Contains(mistake("n=1 20 0"), "no prompt"));
  CHECK(Contains(mistake("[1, 20, 0]"), "spaces alone"));
  CHECK(Contains(mistake("1.0 20.0 0.0"), "whole numbers"));
}

TEST_CASE("an excerpt shows the words round a position") {
  std::string text;
  for (int word = 0; word < 100; ++word) text += std::to_string(word) + "\n";
  CHECK(Excerpt(text, 50) == "… 44 45 46 47 48 49 50 51 52 53 54 55 …");
  CHECK(Excerpt("1 2\n", 1) == "1 2");
}

TEST_CASE("an answer is matched by the package format's flags") {
  const auto right = [](const char* output, const char* answer, const Matching& matching) {
    return CheckAnswerText(output, answer, matching).mistake.empty();
  };
  CHECK(right("YES\v\fno", "yes No", {.any_case = true}));
  CHECK(!right("0.50", "0.5", {.any_case = true}));

  CHECK(!right("a  b\n", "a b\n", {.same_spaces = true}));
  CHECK(!right("a b", "a b\n", {.same_spaces = true}));
  CHECK(right("A b\n", "a b\n", {.any_case = true, .same_spaces = true}));

  const Matching near = {.absolute_error = 0.01};
  for (const char* output : {"3.14000000e-2", "+.04", "0.0220"})
    CHECK(right(output, "0.0314", near));
  for (const char* output :
       {"0.05", "nan", "inf", "0x0", "0,03", "0.03x", "+-0.03", "0.03 0.03", ""})
    CHECK(!right(output, "0.0314", near));
  CHECK(!right("1000.5", "1000", near));
  CHECK(right("1000.5", "1000", {.relative_error = 0.01}));
  CHECK(!right("0.001", "0", {.relative_error = 0.01}));
  CHECK(right("0.001 1000.5 x", "0 1000 x", {.absolute_error = 0.01, .relative_error = 0.01}));
}

}  // namespace
}  // namespace digitlab
