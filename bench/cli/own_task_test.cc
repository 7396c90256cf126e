#include <string>

#include "approaches/variants.h"
#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

// Prints a word, then each even number, negated and made too long for 32 bits.
std::string EvenNumbersProgram(const std::string& also = "1") {
  return "#include <stdio.h>\nint main() { long long n, x; scanf(\"%lld\", &n); puts(\"EVEN\");\n"
         "while (n-- && scanf(\"%lld\", &x)) if (x % 2 == 0 && " +
         also + ") printf(\"%lld\\n\", -x * 1000000000); return 0; }\n";
}

TEST_CASE("a reference gives the answers, is no student, and is part of the replay", "[slow]") {
  const Workspace work;
  work.Write("class/teacher.c", EvenNumbersProgram());
  work.Write("class/student-a.c", EvenNumbersProgram("2"));
  work.Write("class/student-b.c", EvenNumbersProgram("x % 10 != 0"));
  const ProcessResult run = work.Run({"judge", "test2", "class", "--reference", "class/teacher.c"});
  INFO(run.output << run.errors);
  CHECK(run.exit_status == 1);
  CHECK(Contains(run.output, "student-a.c  AC"));
  CHECK(Contains(run.output, "expected  EVEN -10000000000\n"));
  CHECK(Contains(run.output, "echo 1 10 | "));
  CHECK(Contains(run.output, "student-b.c --reference class/teacher.c --input -"));
  CHECK_FALSE(Contains(run.output, "teacher.c  AC"));
}

TEST_CASE("a reference that fails is an error, and nobody gets a verdict") {
  const Workspace work;
  work.Write("student-a.c", EvenNumbersProgram());
  for (const auto& [body, message] : {std::pair{"return 3;", "exit status 3"},
                                      {"return 0;", "printed nothing on every test"},
                                      {"oops", "does not compile"}}) {
    work.Write("teacher.c", std::string("int main() { ") + body + " }\n");
    const ProcessResult run =
        work.Run({"judge", "test2", "student-a.c", "--reference", "teacher.c"});
    CheckRefused(run, "the reference teacher.c");
    CHECK(Contains(run.errors, message));
  }
  CHECK(work.Run({"judge", "guessing", "student-a.c", "--reference", "teacher.c"}).exit_status ==
        2);
  CHECK(work.Run({"judge", "test2", "student-a.c", "--answers"}).exit_status == 2);
}

TEST_CASE("programs are compared on a variant, whose key is no contender", "[slow]") {
  const std::string name = GENERATE("last-digit-standing", "add-the-differences");
  const Workspace work;
  work.Write("right.cpp", work.Run({"export", name, "--key", "--stdio"}).output);
  work.Write("empty.cpp", work.Run({"export", name, "--starter"}).output);
  const ProcessResult run = work.Run({"compare", name, "right.cpp", "empty.cpp", "--size", "20"});
  INFO(run.output << run.errors);
  CHECK(run.exit_status == 1);
  CHECK(Contains(run.output, "right.cpp"));
  CHECK(Contains(run.output + run.errors, "empty.cpp is wrong"));
  CHECK_FALSE(Contains(run.output + run.errors, "right.cpp is wrong"));
  CHECK_FALSE(Contains(run.output, "key"));
  CheckRefused(work.Run({"compare", name}), "only whole programs");
  CheckRefused(work.Run({"compare", name, "--approach", "right.cpp"}), "only whole programs");
}

TEST_CASE("answer files alone mark a task of any format") {
  const Workspace work;
  work.Write("echo.c",
             "#include <stdio.h>\nint main() { for (int c; (c = getchar()) > 0;) putchar(c); }\n");
  for (const auto& [name, text] : {std::pair{"2.in", "a b\r\n-1\r\n"},
                                   {"2.ok", "a b\n-1"},
                                   {"3.in", ""},
                                   {"3.ok", ""},
                                   {"10.in", "left"},
                                   {"10.ok", "right"},
                                   {"11.in", "x"},
                                   {"12.ok", "y"}}) {
    work.Write(std::string("tests/") + name, text);
  }
  const ProcessResult run =
      work.Run({"judge", "bosumflat", "echo.c", "--tests", "tests", "--answers"});
  INFO(run.output << run.errors);
  CHECK(run.exit_status == 1);
  CHECK(Contains(run.output, "test      10.in\n  input     left\n  expected  right\n"));
  CHECK(Contains(run.output, " 2/3 "));
  CHECK(Contains(run.output, "echo.c --tests tests --answers\n"));
  CHECK(Contains(run.errors, "an input with no answer: 11.in"));
  CHECK(Contains(run.errors, "an answer with no input: 12.ok"));
}

TEST_CASE("each variant's key gets full marks, and its pack has no key", "[slow]") {
  REQUIRE(AllVariants().size() >= 3);
  for (const Problem& variant : AllVariants()) {
    const Workspace work;
    const ProcessResult key = work.Run({"export", variant.name, "--key"});
    work.Write("key.cpp", key.output);
    const ProcessResult marked = work.Run({"judge", variant.name, "key.cpp"});
    INFO(variant.name << marked.output << marked.errors);
    CHECK(marked.exit_status == 0);
    CHECK(work.Run({"export", variant.name, "--pack", "pack"}).exit_status == 0);
    CHECK(Contains(work.Read("pack/solution.cpp"), "Your code goes here"));
    CHECK(work.Shell("grep -rq \"teacher's key\" key.cpp && ! grep -riw key pack").exit_status ==
          0);
  }
}

TEST_CASE("the judge names the secrets behind its query counts") {
  const Workspace work;
  work.Write("mine.cpp", work.Run({"export", "guessing"}).output);
  const ProcessResult run = work.Run({"judge", "guessing", "mine.cpp", "--size", "20"});
  CHECK(Contains(run.output, "over 7 secrets with K = 20 (fours-fives, "));
  const auto number_after =
      [json = work.Run({"judge", "guessing", "mine.cpp", "--secret", "4545", "--json"}).output](
          const std::string& key) {
        return std::stoi(json.substr(json.find(':', json.find(key)) + 1));
      };
  CHECK(number_after("adversary_queries") >= number_after("worst_queries"));
}

}  // namespace
}  // namespace digitlab
