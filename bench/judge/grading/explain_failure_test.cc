// Programs that run on their author's computer and fail here. A CProgram's body starts on line 8.
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/judge_testing.h"

namespace digitlab {
namespace {

Judgement JudgeBriefly(const Sources& sources, const std::vector<Numbers>& inputs = {{10}}) {
  Sitting sitting = SittingWith("digit-removal", inputs);
  sitting.task.limits.seconds = 0.2;
  return sitting.Judge(sources);
}

Sources CppText(const std::string& text) { return OneSource(Language::kCpp, text); }
Sources PythonText(const std::string& text) { return OneSource(Language::kPython, text); }

TEST_CASE("an input opened under a wrong name gets its line, that name and the right one") {
  const Judgement drive =
      JudgeBriefly(CProgram(R"(int n; fscanf(fopen("C:\\a\\test2.in", "r"), "%d", &n);)"));
  CheckVerdict(drive, "RE", "line 8 ");
  CheckVerdict(drive, "RE", R"(opens C:\a\test2.in, but the input file is test2.in)");
  CheckVerdict(
      JudgeBriefly(CProgram("freopen(IN, \"r\", stdin); getchar();", "#define IN \"TEST2.IN\"")),
      "WA", "capitals count");
  CheckVerdict(JudgeBriefly(CppText(
                   "#include <fstream>\nstd::ifstream f;\nint main() { f.open(\"numbers\"); }")),
               "WA", "opens numbers, but the input");
  CheckVerdict(JudgeBriefly(PythonText("open('test2.in.txt')")), "RE", "opens test2.in.txt, but");
  CheckVerdict(OneDigit().Judge(CProgram(R"(freopen("a.in", "r", stdin);)")), "WA", "has no files");
}

TEST_CASE("so does an output") {
  CheckVerdict(JudgeBriefly(CProgram(R"(freopen("D:/test2.out", "w", stdout); puts("1");)")), "WA",
               "opens D:/test2.out, but the output file is test2.out");
  CheckVerdict(JudgeBriefly(PythonText("open('marks/test2.out', 'w')")), "RE",
               "no drive or folder");
}

TEST_CASE("so does a file that Pascal assigns") {
  const auto assigning = [](const std::string& in, const std::string& out) {
    return JudgeBriefly(
        OneSource(Language::kPascal, "VAR f, g: TEXT;\nBEGIN\nASSIGN(f, '" + in +
                                         "'); RESET(f);\nASSIGN(g, '" + out +
                                         "'); REWRITE(g); WRITELN(g, 1); CLOSE(g)\nEND."));
  };
  CheckVerdict(assigning("test2.in", "test2.out"), "AC");
  CheckVerdict(assigning("A:\\DATI", "test2.out"), "RE", "opens A:\\DATI, but the input file");
  CheckVerdict(assigning("test2.in", "TEST2.OUT"), "WA", "opens TEST2.OUT, but the output file");
}

TEST_CASE("a file is not blamed if the judge's build never opens it, or it is only a log") {
  const Judgement judgement =
      JudgeBriefly(CProgram("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n"
                            "// fopen(\"old.in\", \"r\");\nfopen(\"log.txt\", \"w\"); abort();"));
  CheckVerdict(judgement, "RE", "line 12");
  CHECK(!Contains(judgement.reason, "opens"));
}

TEST_CASE("a missing return is named, with its function") {
  const Judgement judgement = JudgeBriefly(
      CppText("#include <stdio.h>\nint show(int n) {\n  for (int i = 0; i < n; ++i) getchar();\n}\n"
              "int main() { show(getchar()); puts(\"1\"); }"));
  CHECK(judgement.verdict != Verdict::kAC);
  CHECK(
      Contains(judgement.reason, "line 2 (int show(int n) {): this function ends with no return"));
  CHECK(!Contains(judgement.reason, "fewer steps"));
}

TEST_CASE("an overlapping strcpy is named, even through a pointer") {
  CheckVerdict(
      JudgeBriefly(CProgram("char s[9], *p = s + 1; scanf(\"%*s%s\", s);\nstrcpy(s, p); puts(s);")),
      "WA", "line 9 (strcpy(s, p); puts(s);): this copies between two parts");
}

TEST_CASE("a variable that is never set is named") {
  CheckVerdict(
      JudgeBriefly(CProgram("int sum;\nwhile (getchar() > 0) sum += 2;\nprintf(\"x%d\", sum);")),
      "WA", "the variable sum, from line 8, may be used before it is set");
}

TEST_CASE("a right program hears only of what is sure to go wrong elsewhere") {
  const auto warnings = [](const std::string& body) {
    const Judgement judgement = JudgeBriefly(CProgram(body + "\nputs(\"1\");"));
    CheckVerdict(judgement, "AC");
    return judgement.warnings.empty() ? "" : judgement.warnings.front();
  };
  CHECK(
      Contains(warnings("system(\"PAUSE\");"), "line 8: system(\"pause\") works only on Windows"));
  CHECK(Contains(warnings("long long n; scanf(\"%I64d\", &n);"), "write %lld"));
  CHECK(Contains(warnings("char s[9] = \"ab\"; strcpy(s, s + 1);"), "memmove"));
  CHECK(warnings("char s[2][9] = {\"a\"}; strcpy(s[1], s[0]); int c; if (c = getchar()) {}\n"
                 "#ifdef _WIN32\nsystem(\"pause\");\n#endif")
            .empty());
}

TEST_CASE("a time-out on a tiny input is an endless loop, and shows no twin of the answer") {
  const Judgement judgement =
      JudgeBriefly(CProgram("puts(\"1\"); fflush(stdout);\nfor (volatile int i = 1; i;) {}"));
  CheckVerdict(judgement, "TLE",
               "with only n = 1: look for an endless loop; it was stopped at line 9");
  CHECK(judgement.counterexample->outcome.got != ExpectedExcerpt(*judgement.counterexample));
  CheckVerdict(JudgeBriefly(PythonText("x = 1\nwhile x: x = 1")), "TLE", "stopped at line 2");
}

TEST_CASE("a faster method is advised only when nothing else explains a time-out") {
  const std::vector<Numbers> large = {Numbers(50, 10)};
  const std::string slow = "for (volatile long i = 0; i < 1L << 40; ++i) {}";
  CheckVerdict(JudgeBriefly(CProgram(slow), large), "TLE", "fewer steps");
  const Judgement overflow = JudgeBriefly(
      CProgram("int n; scanf(\"%d\", &n);\na[n] = 0;" + slow, "int a[50], b[50];"), large);
  CheckVerdict(overflow, "TLE", "line 9");
  CHECK(!Contains(overflow.reason, "fewer steps"));
}

TEST_CASE("a program that prints the same whatever it reads is told so") {
  const std::vector<Numbers> inputs = {{10}, {20}, {30, 41}, {55, 62, 73}};
  const std::string luck = "does not depend on the input";
  CheckVerdict(JudgeBriefly(ShellProgram("read n; yes 1 | head -n $n"), inputs), "WA", luck);
  CHECK(!Contains(JudgeBriefly(ShellProgram("read n; cat"), inputs).reason, luck));
}

TEST_CASE("the file to hand back has no path of the teacher's or of the sandbox") {
  Sitting sitting = OneNumber();
  const Standing standing{1, "a.py", sitting.Judge(PythonText("raw_input()"))};
  const std::string text = FeedbackFile({sitting.task}, standing);
  CHECK(Contains(text, "belongs to Python 2"));
  CHECK(Contains(text, "File \"program.py\", line 1"));
  CHECK(!Contains(text, "replay"));
}

}  // namespace
}  // namespace digitlab
