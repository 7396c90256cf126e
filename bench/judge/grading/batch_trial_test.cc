// The ways in which a batch program goes wrong, or only seems to.
#include "bench/judge/judge_testing.h"
#include "bench/run/sandbox/process_tree.h"

namespace digitlab {
namespace {

Judgement JudgeC(const std::string& body, const std::string& above = "") {
  return OneNumber().Judge(CProgram(body, above));
}

Judgement JudgeShell(const std::string& script) { return OneNumber().Judge(ShellProgram(script)); }

Judgement JudgePython(const std::string& text) {
  return OneNumber().Judge(OneSource(Language::kPython, text));
}

TEST_CASE("the judge finds out whether a program uses the console or the files") {
  const Judgement console = JudgeShell("read n; echo $n");
  CheckVerdict(console, "AC");
  CHECK(console.io == "stdio");
  CHECK(console.score == 100);
  const Judgement files = JudgeShell("head -n 1 test2.in > test2.out; echo debugging");
  CheckVerdict(files, "AC");
  CHECK(files.io == "files");
  CHECK(files.warnings.empty());
  CheckVerdict(JudgeShell("[ -e test2.in ] && exec < test2.in; read n; echo $n"), "AC");
  CHECK(JudgeShell("read n; echo $n > test2.out").warnings.size() == 1);
}

TEST_CASE("a pause at the end is not reading the input") {
  CheckVerdict(JudgeShell("head -n 1 test2.in; read key"), "WA", "printed to the console");
  CheckVerdict(JudgeC(R"(FILE* in = fopen("test2.in", "r"); int n = 0;
                         if (in) fscanf(in, "%d", &n);
                         printf("%d", n); getchar();)"),
               "WA", "printed to the console");
  CheckVerdict(JudgePython("print(open('test2.in').readline()); input()"), "WA", "console");
  const Judgement files = JudgeShell("head -n 1 test2.in > test2.out; read key");
  CheckVerdict(files, "AC");
  CHECK(files.warnings.empty());
}

TEST_CASE("a program that has shown that it needs no file cannot use one later") {
  Sitting sitting = SittingWith("digit-removal", {{10}, {20, 20}});
  const Judgement judgement = sitting.Judge(
      ShellProgram("read n; [ $n = 1 ] && echo 1 || { grep -q 20 test2.in && echo 2 0; }; true"));
  CHECK(judgement.passed == 1);
}

TEST_CASE("files are found beside the program, and under the task's own name") {
  const Judgement beside = JudgePython(
      "import os, pathlib\n"
      "here = pathlib.Path(__file__).resolve().parent\n"
      "os.chdir(here)\n"
      "(here / 'test2.out').write_text(open('test2.in').readline())");
  CheckVerdict(beside, "AC");
  CHECK(beside.io == "files");
  CheckVerdict(JudgeShell(R"sh(cd "$(dirname "$0")"; head -n 1 test2.in > test2.out)sh"), "AC");
  CheckVerdict(JudgeShell("head -n 1 digit-removal.in > digit-removal.out"), "AC");
  const Judgement wrong =
      JudgePython("open('digit-removal.in'); open('digit-removal.out', 'w').write('7')");
  CheckVerdict(wrong, "WA", "not '7'");
  CHECK(!Contains(wrong.reason, "test2"));
}

TEST_CASE("a missing or misnamed output file is WA, and says so") {
  CheckVerdict(JudgeShell("head -n 1 test2.in"), "WA", "test2.out is missing");
  CheckVerdict(JudgeShell("head -n 1 test2.in > Test2.out"), "WA", "it wrote Test2.out");
  CheckVerdict(JudgeShell("touch test2.out"), "WA", "test2.out is empty");
  CheckVerdict(JudgeShell("true"), "WA", "printed nothing");
  CheckVerdict(JudgePython("print(open('date.in').read())"), "RE", "the input file is test2.in");
}

TEST_CASE("a program that prints for ever is OLE") {
  CheckVerdict(JudgeShell("exec yes"), "OLE");
  CheckVerdict(JudgeShell("exec yes > test2.out"), "OLE");
  CheckVerdict(JudgePython("while True: print('1' * 1000)"), "OLE");
  Sitting brief = OneNumber();
  brief.task.limits.seconds = 0.3;
  CheckVerdict(brief.Judge(CProgram("for (;;) write(1, \"1234\\n\", 5);")), "OLE");
  CheckVerdict(JudgeShell("read n; seq 300000"), "WA", "more follows");
}

TEST_CASE("a right program may print much to stderr") {
  CheckVerdict(JudgeShell("read n; head -c 30000000 /dev/zero >&2; echo 1"), "AC");
}

TEST_CASE("bytes that are not text get a readable reason") {
  CheckVerdict(JudgeShell("read n; printf '\\377\\0\\33'"), "WA",
               R"('\xFF\x00\x1B', which is not)");
}

TEST_CASE("a program that sleeps for ever is stopped, and a short nap is allowed") {
  Sitting brief = OneNumber();
  brief.task.limits.seconds = 0.2;
  CheckVerdict(brief.Judge(ShellProgram("sleep 1000")), "IDLE", "wall-clock");
  CheckVerdict(brief.Judge(ShellProgram("sleep 0.3; echo 1")), "AC");
}

TEST_CASE("after two time-outs, the tests of that size or larger fail without being run") {
  Sitting sitting =
      SittingWith("digit-removal", {{10}, {10, 10}, {10, 11}, {10, 12}, {10, 10, 10}});
  sitting.task.limits.seconds = 0.1;
  const Judgement judgement =
      sitting.Judge(CProgram("int n; scanf(\"%d\", &n); if (n == 2) for (;;); puts(\"1\");"));
  CheckVerdict(judgement, "TLE", "0.1 s");
  CHECK(judgement.results[2].verdict == Verdict::kTLE);
  CHECK(!judgement.results[3].verdict);
  CHECK(!judgement.results[4].verdict);
  CHECK(judgement.score == 20);
  CHECK(judgement.largest_size == 1);
}

TEST_CASE("a child's CPU time counts") {
  Sitting brief = OneNumber();
  brief.task.limits.seconds = 0.1;
  CheckVerdict(brief.Judge(ShellProgram("(while :; do :; done) & wait")), "TLE");
}

TEST_CASE("too much memory is MLE, however it is asked for") {
  const std::string touch = "for (long i = 0; i < size; i += 4096) bytes[i] = 1;";
  const auto on_heap = [&](const std::string& size) {
    return JudgeC("long size = " + size + "; volatile char* bytes = malloc(size);" + touch);
  };
  CheckVerdict(on_heap("100000000"), "MLE", "64 MB");
  CheckVerdict(on_heap("1L << 46"), "MLE", "64 MB");
  CheckVerdict(JudgeC("long size = sizeof bytes;" + touch, "volatile char bytes[1L << 40];"),
               "MLE");
  CheckVerdict(JudgePython("[0] * 10**14"), "MLE");
  CheckVerdict(OneNumber().Judge(OneSource(Language::kCpp,
                                           "char* volatile p;\n"
                                           "int main() { p = new char[1L << 60]; }")),
               "MLE");
}

TEST_CASE("a tiny program is charged its own memory only, however large the judge is") {
  const std::string ballast(200'000'000, 'x');
  REQUIRE(SampleTree(getpid(), 0).largest_bytes > ballast.size());
  Sitting sitting = OneNumber();
  sitting.task.limits.memory_mb = 2;
  const Judgement tiny = sitting.Judge(CProgram("puts(\"1\");"));
  CheckVerdict(tiny, "AC");
  CHECK(tiny.memory_bytes < 1'000'000);
  CheckVerdict(sitting.Judge(OneSource(Language::kPython, "print(1)")), "AC");
  CheckVerdict(sitting.Judge(CProgram("for (int i = 0; i < sizeof a; ++i) a[i] = 1; puts(\"1\");",
                                      "volatile char a[4000000];")),
               "MLE");
}

TEST_CASE("a crash is RE, and names its line") {
  // The body of a CProgram starts on line 8.
  CheckVerdict(JudgeC("assert(1 > 2);"), "RE", "assertion `1 > 2' failed");
  CheckVerdict(JudgeC("volatile int i = 1 << 28;\na[i] = 1;", "volatile int a[5];"), "RE",
               "line 9 (a[i] = 1;): index 268435456 out of bounds");
  CheckVerdict(JudgePython("x = 0\nprint(1 // x)\n"), "RE",
               "line 2 (print(1 // x)) with ZeroDivisionError");
  CheckVerdict(JudgeC("puts(\"1\"); return 3;"), "RE", "exit status 3");
}

TEST_CASE("the stack has a limit of its own") {
  const Sources deep = CProgram(
      "volatile char a[2000000]; for (int i = 0; i < sizeof a; ++i) a[i] = 1; puts(\"1\");");
  Sitting sitting = OneNumber();
  CheckVerdict(sitting.Judge(deep), "AC");
  sitting.task.limits.stack_mb = 1;
  CheckVerdict(sitting.Judge(deep), "RE", "the stack overflowed");
}

}  // namespace
}  // namespace digitlab
