#include "bench/judge/homework/homework_testing.h"
#include "bench/judge/judge_testing.h"

namespace digitlab {
namespace {

Judgement JudgeFile(const std::string& name, const std::string& bytes) {
  const HandedIn folder(FileTexts{{name, bytes}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  REQUIRE(homework.programs.size() == 1);
  return OneNumber().Judge(Unwrap(LoadSources(homework.programs.front())));
}

TEST_CASE("sources are taken as Windows editors save them") {
  CheckVerdict(JudgeFile("MAIN.CPP",
                         "\xEF\xBB\xBF#include <bits/stdc++.h>\r\n// \xFE\xE3ran\r\n"
                         "int main() { std::cout << 1; }\r\n"),
               "AC");
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string("print(1)\r\n")) utf16 += {letter, '\0'};
  CheckVerdict(JudgeFile("random.py", utf16), "AC");
  CheckVerdict(JudgeFile("random.py", utf16.substr(2)), "CE", "UTF-16 with no byte order mark");
}

TEST_CASE("both older and newer C++ compile") {
  const std::string main = "#include <cstdio>\nint main() { std::puts(\"1\"); }\n";
  CheckVerdict(JudgeFile("old.cpp", main + "void f() throw(int) {}"), "AC");
  CheckVerdict(JudgeFile("new.cpp", main + "consteval int f() { return 1; }"), "AC");
}

TEST_CASE("what gcc 12 takes is taken by a later one") {
  CheckVerdict(JudgeFile("old.c",
                         "one(x) { return; }\n"
                         "main() { int *p = 1; char *q = p; printf(\"%d\", abs(q)); return 0; }"),
               "AC");
  const std::string prints_one = "#include <cstdio>\nint main() { std::printf(\"%d\", One()); }";
  CheckVerdict(JudgeFile("a.cpp", "uint8_t One() { return 1; }\n" + prints_one), "AC");
  CheckVerdict(JudgeFile("a.cpp",
                         "#include <functional>\n"
                         "int One() { int a[] = {2, 1}; std::sort(a, a + 2); return *a; }\n" +
                             prints_one),
               "AC");
}

TEST_CASE("neither a header nor a flag that the judge adds is blamed on the student") {
  CheckVerdict(JudgeFile("a.cpp", "uint8_t a;\nint main() { return x; }"), "CE", "line 2: 'x'");
  const Built built = Unwrap(Build(SharedSandbox(), CProgram("")));
  CHECK(built.warnings.empty());
}

TEST_CASE("arithmetic is the same on every CPU") {
  CheckVerdict(OneNumber().Judge(CProgram("volatile char c = -1; printf(\"%d\", c < 0);")), "AC");
  CheckVerdict(OneNumber().Judge(CProgram("volatile double x = 0.1, ten = 10;"
                                          "printf(\"%d\", x * ten - 1 == 0);")),
               "AC");
  CheckVerdict(OneNumber().Judge(CProgram("volatile int zero = 0; printf(\"%d\", 7 / zero + 1);")),
               "RE", "division by zero");
}

TEST_CASE("a compile error gives its line") {
  CheckVerdict(JudgeFile("a.cpp", "int main() {\n  return x;\n}\n"), "CE", "line 2: 'x' was not");
  CheckVerdict(JudgeFile("a.py", "x = 1\nprint(x\n"), "CE", "line 2: SyntaxError");
  CheckVerdict(JudgeFile("a.c", ""), "CE", "no main function");
  CheckVerdict(JudgeFile("a.c", "#include <conio.h>\n"), "CE", "only on Windows");
}

TEST_CASE("a source that hangs the compiler is CE") {
  // Each macro is ten of the one before.
  std::string source = "#define M0 +0\n";
  for (int level = 1; level <= 12; ++level) {
    source += "#define M" + std::to_string(level);
    for (int copy = 0; copy < 10; ++copy) source += " M" + std::to_string(level - 1);
    source += "\n";
  }
  CheckVerdict(OneNumber().Judge(CProgram("#if M12\n#endif", source), {.cpu_seconds = 0.3}), "CE",
               "time limit");
}

TEST_CASE("the compiler's time limit is for all its attempts together") {
  // Each standard would fail on it, after a long think.
  const Sources slow = OneSource(Language::kCpp, R"(
      constexpr long Sum() { long sum = 0; for (long i = 0; i < 150000; ++i) sum += i; return sum; }
      static_assert(Sum() == 0, "");)");
  const double all_three = Unwrap(Build(SharedSandbox(), slow)).compiler_seconds;
  const Built limited = Unwrap(Build(SharedSandbox(), slow, {.cpu_seconds = all_three / 2}));
  CHECK(!limited.failure.empty());
  CHECK(limited.compiler_seconds < all_three / 2 + 0.1);
}

TEST_CASE("a project of several files is one program") {
  const HandedIn folder(
      {{"A/main.c", "#include \"lib/one.h\"\nvoid show(int);\nint main() { show(one()); }"},
       {"A/lib/one.h", "int one();"},
       {"A/lib/one.c", "int one() { return 1; }"},
       {"A/show.c", "#include <stdio.h>\nvoid show(int x) { printf(\"%d\", x); }"},
       {"B/main.py", "from one import ONE\nprint(ONE)"},
       {"B/one.py", "ONE = 1"}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  REQUIRE(homework.programs.size() == 2);
  CHECK(homework.skipped.empty());
  for (const Submission& program : homework.programs) {
    CheckVerdict(OneNumber().Judge(Unwrap(LoadSources(program))), "AC");
  }
}

}  // namespace
}  // namespace digitlab
