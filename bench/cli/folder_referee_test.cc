// Problem folders that are interactive.
#include "bench/cli/folder_desk_testing.h"

namespace digitlab {
namespace {

const std::string kNumberReferee = R"(import sys
secret = int(open(sys.argv[1]).read())
for _ in range(8):
    word = sys.stdin.readline().strip()
    if not word.isdigit(): break
    print("yes" if int(word) == secret else "no", flush=True)
    if int(word) == secret: sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("never guessed it")
sys.exit(43)
)";
const std::string kCountingUp = "n = 1\nwhile print(n, flush=True) or input() == 'no': n += 1\n";

FolderTexts NumberGame(FolderTexts more = {}) {
  more.insert({{"problem.yaml", "type: interactive\nlimits: {time_limit: 0.5}\n"},
               {"output_validator/referee.py", kNumberReferee},
               {"submissions/accepted/up.py", kCountingUp},
               {"data/sample/1.in", "2\n"},
               {"data/sample/1.ans", ""},
               {"data/sample/1.interaction", "> 1\n< yes\n"},
               {"data/secret/1.in", "6\n"},
               {"data/secret/1.ans", ""}});
  return more;
}

TEST_CASE("a referee's ruling counts unless the program failed first") {
  const FolderDesk desk(NumberGame());
  auto rows = desk.Mark({{"up.py", kCountingUp},
                         {"stuck.py", "while True: print(1, flush=True); input()"},
                         {"rude-then-loops.py", "print('what', flush=True)\nwhile True: pass"},
                         {"rude-then-crashes.py", "print('what', flush=True)\n1 / 0"},
                         {"floods.py", "while True: print(1)"},
                         {"quits.py", ""},
                         {"crashes.py", "1 / 0"},
                         {"wins-then-crashes.py", kCountingUp + "1 / 0"},
                         {"loops.py", "while True: pass"},
                         {"no-flush.py", "import os\nprint(1)\nos.read(0, 9)"}});
  for (const char* name :
       {"stuck.py", "rude-then-loops.py", "rude-then-crashes.py", "floods.py", "quits.py"}) {
    CAPTURE(name);
    CHECK(rows[name]["verdict"] == "WA");
    CHECK(rows[name]["reason"] == "never guessed it");
  }
  CHECK(rows["up.py"]["mean_queries"] == 4);
  CHECK(rows["up.py"]["worst_queries"] == 6);
  CHECK(rows["crashes.py"]["verdict"] == "RE");
  CHECK(rows["wins-then-crashes.py"]["verdict"] == "RE");
  CHECK(rows["loops.py"]["verdict"] == "TLE");
  CHECK(rows["no-flush.py"]["verdict"] == "IDLE");
}

TEST_CASE("a program finds the end of its input when the referee closes it") {
  const FolderDesk desk(NumberGame(
      {{"output_validator/referee.py",
        "import os\nprint(5, flush=True)\nos.close(1)\nexit(42 if input() == '5' else 43)"},
       {"submissions/accepted/up.py", "import sys\nprint(sys.stdin.read())"}}));
  CHECK(desk.Run({"judge", "./sum"}).exit_status == 0);
}

TEST_CASE("a referee may think for long, but not fail or forget to flush", "[slow]") {
  const std::string thinks = "import time\nwhile time.process_time() < 0.5: pass\n";
  CHECK(FolderDesk(NumberGame({{"output_validator/referee.py", thinks + kNumberReferee}}))
            .Run({"judge", "./sum"})
            .exit_status == 0);
  CheckRefused(
      FolderDesk(NumberGame({{"output_validator/referee.py", "input(); 1 / 0"}})).MarkARightOne(),
      "referee.py failed on sample/1");
  CheckRefused(
      FolderDesk(NumberGame({{"output_validator/referee.py",
                              "import os\nprint('no')\nwhile os.read(0, 9): pass\nexit(43)"}}))
          .MarkARightOne(),
      "waits for the referee");
}

TEST_CASE("a folder's pack holds nothing secret") {
  const FolderDesk desk(NumberGame({{"statement/problem.en.md", "Guess it. <!-- Count up. -->\n"},
                                    {"solution/solution.en.md", "Count up.\n"},
                                    {"attachments/tool.py", "pass\n"}}));
  CHECK(desk.Run({"export", "./sum", "--pack", "p"}).output ==
        "p/samples/1.interaction\np/solution.cpp\np/statement.md\np/tool.py\n");
  CHECK(Contains(desk.Read("p/statement.md"), "Guess it."));
  CHECK(!Contains(desk.Read("p/statement.md"), "Count up"));
  CheckRefused(desk.Run({"export", "./sum", "--pack", "."}), "with its secrets");

  const FolderDesk python(
      SumFolder({{"problem.yaml", "languages: python3"}, {"attachments/statement.md", "More."}}));
  CHECK(python.Run({"export", "./sum", "--pack", "p"}).output ==
        "p/attachments/statement.md\np/statement.md\n");
  CHECK(Contains(python.Read("p/statement.md"), "Hand in a program in Python."));
}

}  // namespace

}  // namespace digitlab
