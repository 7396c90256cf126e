#include "bench/export/export.h"
#include "bench/judge/homework/homework_testing.h"
#include "bench/judge/judge_testing.h"
#include "common/statement.h"

namespace digitlab {
namespace {

// What is found for a student who hands in these files.
Homework WorkOf(const FileTexts& files, const HandedIn& folder = HandedIn()) {
  const std::string own = "a_1_assignsubmission_file_/";
  for (const auto& [name, text] : files) RequireOk(WriteFile(folder.Path(own + name), text));
  return Unwrap(FindHomework({folder.Path()}));
}

// The only program among these files, which must print 1.
Submission Accepted(const FileTexts& files) {
  const HandedIn folder;
  const Homework homework = WorkOf(files, folder);
  INFO(files.begin()->first);
  REQUIRE(homework.programs.size() == 1);
  CheckVerdict(OneNumber().Judge(Unwrap(LoadSources(homework.programs.front()))), "AC");
  return homework.programs.front();
}

TEST_CASE("drafts, scratch files, IDE folders and our pack are passed over") {
  const Problem& guessing = ProblemNamed("guessing");
  const auto [name, text] = GENERATE_COPY(table<std::string, std::string>({
      {"tempCodeRunnerFile.c", "scanf(\"%d\", &n);"},
      {"tempCodeRunnerFile.c", Printing(2)},
      {"main.c~", Printing(2)},
      {"main.c.bak", Printing(2)},
      {"draft2.c", Printing(2)},
      {"main - Copy.c", "// Mine.\n" + Printing(1)},
      {"idea.c", "// int main() {}\nint one() { return 2; }"},
      {"hello.c", "int main() { puts(\"Hello\"); }"},
      {"solution.cpp", Unwrap(ExportStarter(guessing, Io::kConsole))},
      {"practice.cpp", ProblemAsset(guessing, "referee.cc").value_or("")},
      {".vscode/snippet.c", Printing(2)},
      {"build/CMakeFiles/CMakeCCompilerId.c", Printing(2)},
      {"old.zip", "damaged"},
  }));
  const Homework homework = WorkOf({{"main.c", Printing(1)}, {name, text}});
  INFO(name);
  REQUIRE(RowsIn(homework) == Names{"a: main.c"});
  CHECK(homework.programs.front().companions.empty());
  CHECK(homework.skipped.size() == 1);
  if (!Contains(name, "/")) CHECK(Contains(homework.programs.front().note, name));
}

TEST_CASE("two real attempts get a row each, and a lone draft gets one") {
  CHECK(RowsIn(WorkOf({{"fast.c", Printing(1)}, {"slow.py", "print(input())"}, {"idea.c", ""}})) ==
        Names{"a: fast.c", "a: slow.py"});
  CHECK(RowsIn(WorkOf({{"draft.c", "int one();"}})) == Names{"a: draft.c"});
}

TEST_CASE("a starter that comes back unchanged is nothing to judge") {
  const std::string starter = Unwrap(ExportStarter(ProblemNamed("bosumflat"), Io::kFiles));
  const Homework homework = WorkOf({{"solution.cpp", starter}, {"statement.md", ""}});
  REQUIRE(RowsIn(homework) == Names{"a: NJ"});
  CHECK(Contains(homework.absent.front().absence, "the starter, unchanged"));
}

TEST_CASE("a program is found by its text, whatever its extension") {
  CHECK(
      Contains(Accepted({{"main.c.txt", Printing(1)}}).note, "main.c.txt: it is C++ by its text"));
  CHECK(Accepted({{"homework", "input()\nprint(1)\n"}}).language == Language::kPython);
  CHECK(Accepted({{"main.cpp", "var n: longint; begin read(n); write(n) end."}}).language ==
        Language::kPascal);
  Accepted(
      {{"onlinetext.html",
        "<p>#include &lt;stdio.h&gt;</p><p>int main() {<br>&nbsp;puts(&quot;1&quot;); }</p>"}});
}

TEST_CASE("a source joins the program that lacks it, and its draft does not") {
  const Submission program = Accepted(
      {{"src/main.c",
        "#include <stdio.h>\n#include \"one.h\"\nextern int zero;\nint two() { return 2; }\n"
        "int main() { printf(\"%d\", one() + zero); }"},
       {"include/one.h", "int one();"},
       {"src/one.c", "#include \"../include/one.h\"\nint one() { return 1; }"},
       {"src/a_draft.c", "int one() { return 5; }"},
       {"src/zero.c", "int zero = 0;"},
       {"src/earlier.c", "int two() { return 2; }"}});
  CHECK(program.companions.size() == 3);
  CHECK(program.warnings.empty());
}

TEST_CASE("an #include that works only on Windows works, with a warning") {
  const std::string spelling = GENERATE("Lib/One.h", "lib\\one.h", "C:\\work\\lib\\one.h");
  const Submission program = Accepted(
      {{"main.c", "#include <stdio.h>\n#include \"" + spelling + "\"\nint main() { puts(ONE); }"},
       {"lib/one.h", "#define ONE \"1\""}});
  REQUIRE(program.warnings.size() == 1);
  CHECK(Contains(program.warnings.front(), "an online judge would refuse it"));
}

TEST_CASE("Pascal is judged in its school dialects, with units and with files") {
  Accepted({{"MAIN.PAS", "USES Crt, One;\r\nBEGIN ClrScr; WRITELN(Value); ReadKey END.\r\n"},
            {"ONE.PAS", "UNIT One; INTERFACE CONST Value = 1; IMPLEMENTATION END."}});
  Accepted({{"a.lpr",
             "function f: integer; begin result := 1 end;\nvar t: text;\n"
             "begin assign(t, 'test2.out'); rewrite(t); write(t, f); close(t) end."}});
}

TEST_CASE("the unit Crt does not break a long line of output") {
  const std::string text = "uses crt; var i: byte; begin for i := 1 to 30 do write('11111 ') end.";
  Sitting sitting = SittingWith("digit-removal", {Numbers(30, 111111)});
  CheckVerdict(sitting.Judge(OneSource(Language::kPascal, text)), "AC");
}

TEST_CASE("Pascal's errors give their line") {
  const auto judge = [](const std::string& text) {
    return OneNumber().Judge(OneSource(Language::kPascal, text));
  };
  CheckVerdict(judge("begin\n  x := 1\nend."), "CE", "line 2: Identifier not found \"x\"");
  const std::string divides = "var n: longint;\nbegin read(n);\n  write(1 div (n - 1))\nend.";
  CheckVerdict(judge(divides), "RE",
               "line 3 (write(1 div (n - 1))) with run-time error 200, a division");
  CheckVerdict(judge("uses sysutils; " + divides), "RE",
               "line 3 (write(1 div (n - 1))) with EDivByZero");
  CheckVerdict(judge("uses crt; " + divides), "RE", "line 3 (write(1 div (n - 1)))");
}

}  // namespace
}  // namespace digitlab
