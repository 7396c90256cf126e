#include "bench/task/teachers_tests.h"

#include "bench/judge/homework/homework_testing.h"
#include "bench/judge/judge_testing.h"
#include "bench/task/answer_check.h"
#include "bench/task/test_folder.h"

namespace digitlab {
namespace {

TEST_CASE("an answer file is found under the names that teachers use, and is never an input") {
  const std::vector<std::pair<std::string, std::string>> namings = {
      {"1.in", "1.out"},
      {"1.IN", "1.OK"},
      {"1.in", "1.ans"},
      {"01", "01.a"},
      {"1.dat", "1.sol"},
      {"1.in.txt", "1.out.txt"},
      {"input1.txt", "output1.txt"},
      {"in/1.txt", "out/1.txt"},
      {"input/input01.txt", "output/output01.txt"},
      {"grader_test1.in", "grader_test1.ok"},
      {"1/input.txt", "1/expected_output.txt"},
      {"sum.i01", "sum.o01"},
      {"answer1.in", "answer1.out"},
      {"test01.txt", "answer1.txt"},
      {"1.in", "1.in.out"},
      {"testInput1.txt", "testOutput1.txt"}};
  for (const auto& [input, answer] : namings) {
    CAPTURE(input, answer);
    const HandedIn folder({{input, "2\n123 456\n"}, {answer, "1 55\n"}});
    const std::vector<Test> answered = Unwrap(ReadAnsweredTests(folder.Path()));
    REQUIRE(answered.size() == 1);
    CHECK(answered[0].name == input);
    CHECK(answered[0].answer == "1 55\n");
    CHECK(Unwrap(ReadTeachersInputs(ProblemNamed("digit-removal"), folder.Path())).size() == 1);
  }
}

TEST_CASE("a folder of tests is read in natural order, and what is left over is listed") {
  const HandedIn folder({{"10.in", ""},
                         {"10.ok", ""},
                         {"10.out", ""},
                         {"2.in", ""},
                         {"3.out", ""},
                         {"sol.cpp", ""},
                         {".DS_Store", ""}});
  const TestFolder survey = Unwrap(SurveyTestFolder(folder.Path()));
  REQUIRE(survey.inputs.size() == 2);
  CHECK(survey.inputs[0].file == "2.in");
  CHECK(survey.inputs[0].answer.empty());
  CHECK(survey.inputs[1].answer == "10.ok");
  CHECK(survey.lone_answers == std::vector<std::filesystem::path>{"3.out"});
  CHECK(survey.second_answers == std::vector<std::filesystem::path>{"10.out"});
  CHECK(survey.strays.size() == 2);
  CHECK(Contains(Message(ReadAnsweredTests(folder.Path()).status()), "only empty answers"));
}

TEST_CASE("tests that were saved on Windows reach the program as plain text") {
  const HandedIn folder({{"1.in", "\xEF\xBB\xBFx y\r\n-1\r\n"},
                         {"1.out", std::string("\xFF\xFEN\0O\0\r\0\n\0", 10)}});
  const Test test = Unwrap(ReadAnsweredTests(folder.Path())).at(0);
  CHECK(test.input == "x y\n-1\n");
  CHECK(test.answer == "NO\n");
}

TEST_CASE("notes among the inputs are skipped, and an answer that is not ours is reported") {
  const HandedIn folder({{"notes.txt", "1. Ask about zeros.\n"},
                         {"1.in", "2\n123 456\n"},
                         {"1.out", "12\r\n46\r\n"},
                         {"2.in", "1\n123\n"},
                         {"2.out", "13\n"}});
  const Task task = Unwrap(MakeTask(ProblemNamed("digit-removal"), {.folder = folder.Path()}));
  const std::vector<std::string> warnings = Unwrap(DifferingAnswers(task));
  REQUIRE(warnings.size() == 1);
  CHECK(Contains(warnings[0], "2.out differs from digitlab's answer: it has '13', not '12'"));
}

TEST_CASE("an answer may be any words, or none") {
  CHECK(CheckAnswerText("-5 YES\r\n", "-5 YES\n").mistake.empty());
  CHECK(CheckAnswerText("-5 yes", "-5 YES").mistake ==
        "word 2 of the answer should be YES, not 'yes': capital letters matter");
  CHECK(CheckAnswerText("NO", "YES").mistake == "word 1 of the answer should be YES, not 'NO'");
  CHECK(CheckAnswerText("0", "\n").mistake == "should print nothing, not '0'");
  CHECK(CheckAnswerText("1\n2", "1\n2\n").warning.empty());
  CHECK(Contains(CheckAnswerText("1 2", "1\n2\n").warning, "lines break"));
  const std::string ones(40, '1');
  CHECK(Contains(CheckAnswerText(ones + "2", ones + "3").mistake, "13, not '…1111111111112'"));
}

}  // namespace
}  // namespace digitlab
