// Programs that compile on their author's computer, and what the judge says of each.
#include "bench/judge/judge_testing.h"
#include "bench/run/compile/diagnosis.h"

namespace digitlab {
namespace {

void CheckRefused(const std::string& text, const std::vector<std::string>& parts,
                  Language language = Language::kCpp) {
  INFO(text);
  const Judgement judgement = OneNumber().Judge(OneSource(language, text));
  for (const std::string& part : parts) CheckVerdict(judgement, "CE", part);
}

TEST_CASE("another compiler's function gets its line, and what to write instead") {
  for (const auto& [call, advice] :
       std::vector<std::pair<std::string, std::string>>{{"strrev(0)", "std::reverse"},
                                                        {"itoa(1, 0, 10)", "sprintf"},
                                                        {"strupr(0)", "toupper"},
                                                        {"stricmp(0, 0)", "strcasecmp"},
                                                        {"gets(0)", "fgets"},
                                                        {"getch()", "remove it"},
                                                        {"clrscr()", "remove it"},
                                                        {"scanf_s(0)", "write scanf"}}) {
    CheckRefused("int main() {\n  " + call + ";\n}", {"line 2: ", "not standard C++", advice});
  }
  CheckRefused("int main() {\n  strlwr(0);\n}", {"line 2: strlwr", "tolower"}, Language::kC);
  CheckRefused("int main() {\n  delay = 1;\n}", {"line 2: 'delay' was not declared"});
}

TEST_CASE("another compiler's type, header or main gets what to write instead") {
  CheckRefused("\n__int64 a;", {"line 2: __int64 is not standard", "long long"});
  CheckRefused("\nunsigned __int64 a;", {"line 2: __int64 is not standard"});
  CheckRefused("\nvoid main() {}", {"line 2: ", "int main()"});
  CheckRefused("\nint _tmain() { return 0; }", {"line 2: _tmain", "int main()"});
  CheckRefused("#include <fstream.h>", {"line 1: ", "not standard", "#include <fstream>"});
  CheckRefused("#include <Windows.h>", {"line 1: ", "only on Windows"});
  CheckRefused("#include <bits\\stdc++.h>", {"#include <bits/stdc++.h>"});
  CheckRefused("int a[2];\nint main() { sort(a, a + 2); }", {"line 2: ", "#include <algorithm>"});
}

TEST_CASE("a name that the library uses is told apart from one that the program repeats") {
  const std::string clash = "the library already uses the name ";
  CheckRefused("#include <math.h>\nint j1;", {"line 2: " + clash + "j1"});
  CheckRefused("int y0;\n#include <math.h>", {"line 1: " + clash + "y0"});
  CheckRefused("#include <string.h>\nint index[5];", {"line 2: " + clash + "index"}, Language::kC);
  CheckRefused("#include <time.h>\nlong long time;", {clash + "time"});
  CheckRefused("#include <algorithm>\nusing namespace std;\nint count;\nint main() { ++count; }",
               {"line 4: " + clash + "count", "line 3"});
  CheckRefused("#include <stdio.h>\nconst int BUFSIZ = 5;", {"line 2: " + clash + "BUFSIZ"});
  CheckRefused("int y1;\nlong y1;", {"line 2: conflicting declaration"});
}

TEST_CASE("a pasted character is named, unless it is in a comment or between quotes") {
  CheckRefused("// “a” – b\nauto a = \"–\";\nauto b = “c”;", {"line 3 has curly quotes"});
  CheckRefused("int a = 2 – 1;\nint b = – 1;", {"line 1 has a long dash", "1 more line"});
  CheckRefused("\n\u00A0\u00A0int a;", {"line 2 has non-breaking spaces"});
  CheckRefused("\nint\u200B a;", {"line 2 has an invisible"});
  CheckRefused("int a;\nint b = \u0430;", {"line 2 has '\u0430'"});
  CheckRefused("\nchar c = \x91x\x92;", {"line 2 has curly quotes"}, Language::kC);
  CheckRefused("if 1:\n\u00A0\u00A0print(1)", {"line 2 has non-breaking"}, Language::kPython);
}

TEST_CASE("Pascal hears of pasted characters and units of Windows too") {
  CheckRefused("begin { “a” }\n  writeln(‘a’)\nend.", {"line 2 has curly quotes"},
               Language::kPascal);
  CheckRefused("uses WinCrt;\nbegin end.", {"line 1: ", "only on Windows"}, Language::kPascal);
}

TEST_CASE("Python in a code page is told to be UTF-8, unless it names its encoding") {
  CheckRefused("print(1)\n# \xE7\xF0", {"line 2 ", "not UTF-8", "save it as UTF-8"},
               Language::kPython);
  CheckVerdict(OneNumber().Judge(OneSource(Language::kPython, "# coding: cp1257\nprint(1) # \xE7")),
               "AC");
}

TEST_CASE("an old end-of-file mark ends a source") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(WriteFile(folder.Path() / "a.c", "int main() { puts(\"1\"); }\r\n\x1A\x1A\r\n"));
  CheckVerdict(
      OneNumber().Judge(OneSource(
          Language::kC, "#include <stdio.h>\n" + Unwrap(ReadSource(folder.Path() / "a.c")))),
      "AC");
}

TEST_CASE("warnings neither hide an error nor become one") {
  const Judgement judgement =
      OneNumber().Judge(OneSource(Language::kCpp, "int f() {}\nint main() { x = 1; }"));
  CheckVerdict(judgement, "CE", "line 2: 'x'");
  CHECK(!Contains(judgement.compiler_log, "warning"));
  CheckVerdict(
      OneNumber().Judge(OneSource(
          Language::kCpp, "#include <stdio.h>\nchar c[] = {300};\nint main() { puts(\"1\"); }")),
      "AC");
}

TEST_CASE("a compiler that is killed or runs out of memory is not blamed on a line") {
  const auto saying = [](const std::string& errors) {
    return CompilerBreakdown({.exit_status = 1, .errors = errors}, 20);
  };
  CHECK(Contains(saying("g++: fatal error: Killed signal terminated program cc1plus\n"), "killed"));
  CHECK(Contains(saying("cc1plus: out of memory allocating 65536 bytes\n"), "out of memory"));
  CHECK(Contains(CompilerBreakdown({.signal = 9}, 20), "killed"));
  CHECK(saying("program.cpp:1:1: error: 'x' does not name a type\n").empty());
}

}  // namespace
}  // namespace digitlab
