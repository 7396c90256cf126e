// judge, gen, list and export, on problem folders.
#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"
#include "bench/task/folder/folder_testing.h"

namespace digitlab {
namespace {

// A folder called sum, and programs to mark by it.
class FolderDesk : public Workspace {
 public:
  explicit FolderDesk(const FolderTexts& texts) { WriteFolder(Path("sum"), texts); }

  // The row of each, by its name.
  std::map<std::string, nlohmann::json> Mark(const FolderTexts& programs) const {
    WriteFolder(Path("class"), programs);
    const ProcessResult result = Run({"judge", "./sum", "class", "--json"});
    CAPTURE(result.errors);
    REQUIRE(result.exit_status <= 1);
    std::map<std::string, nlohmann::json> rows;
    for (const auto& row : nlohmann::json::parse(result.output)) rows[row["name"]] = row;
    return rows;
  }

  ProcessResult MarkARightOne() const {
    Write("right.py", kSumProgram);
    return Run({"judge", "./sum", "right.py"});
  }
};

const std::string kSumOfTheFirstSix = "input()\nprint(sum(map(int, input().split()[:6])))\n";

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

TEST_CASE("a folder marks by subtasks, and finds the smallest failing input", "[slow]") {
  const FolderDesk desk(ShapedSumFolder());
  auto rows = desk.Mark(
      {{"right.py", kSumProgram},
       {"six.py", kSumOfTheFirstSix},
       {"not-seven.py",
        kSumProgram.substr(0, 8) + "s = sum(map(int, input().split()))\nprint(s + (s == 7))\n"}});
  CHECK(rows["right.py"]["score"] == 100);
  CHECK(rows["six.py"]["score"] == 40);
  CHECK(rows["six.py"]["subtasks"][1]["earned"] == 0);
  CHECK(rows["six.py"]["counterexample"] == desk.Run({"gen", "./sum", "--size", "7"}).output);
  CHECK(rows["not-seven.py"]["score"] == 40);  // A test of data/secret counts with the largest.

  const std::string report = desk.Run({"judge", "sum/", "class/six.py"}).output;
  const std::size_t start = report.find("replay") + 6;
  const ProcessResult again = desk.Shell(report.substr(start, report.find('\n', start) - start));
  CHECK(again.exit_status == 1);
  CHECK(Contains(again.output, "six.py: WA"));
}

TEST_CASE("a folder with one program and one shape finds sizes that the program can do") {
  const FolderDesk desk(
      {{"shapes/any.py", kSumShape},
       {"submissions/accepted/sum.py",
        "n = int(input())\nwhile n > 100: pass\nprint(sum(map(int, input().split())))\n"}});
  const ProcessResult result = desk.MarkARightOne();
  CHECK(result.exit_status == 0);
  CHECK(Contains(result.errors, "the tests stop at n = 100,"));
  CHECK(Contains(result.errors, "no time limit, so it is"));
}

TEST_CASE("a missing time limit follows the folder's version of the format") {
  const FolderDesk desk(SumFolder({{"submissions/wrong_answer/slow.py",
                                    "import time\nwhile time.process_time() < 0.5: pass"}}));
  CHECK(Contains(desk.MarkARightOne().errors, "accepted/sum.py takes"));
  desk.Write("sum/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 7}\n");
  const ProcessResult result = desk.MarkARightOne();
  CHECK(Contains(result.errors, "wrong_answer/slow.py takes"));
  CHECK(Contains(result.output, "with 7 s of CPU"));
}

TEST_CASE("with no shapes, the score is the share of the secret tests") {
  const FolderDesk desk(SumFolder({{"data/sample/1.in", "1\n5\n"},
                                   {"data/secret/2.in", "7\n1 1 1 1 1 1 1\n"},
                                   {"digitlab.yaml", "files: add\n"}}));
  auto rows = desk.Mark(
      {{"six.py", kSumOfTheFirstSix},
       {"seven.py", "print(7)"},
       {"files.py",
        "print(sum(map(int, open('add.in').read().split()[1:])), file=open('add.out', 'w'))"}});
  CHECK(rows["six.py"]["score"] == 50);
  CHECK(rows["seven.py"]["score"] == 0);
  CHECK(rows["files.py"]["score"] == 100);
}

TEST_CASE("a fault in a folder's programs marks nobody", "[slow]") {
  const std::vector<std::array<std::string, 3>> faults = {
      {"shapes/random.py", "raise ValueError('no luck')", "after saying: ValueError: no luck"},
      {"shapes/random.py", "", "printed nothing"},
      {"shapes/random.py", "import os\nprint(1)\nprint(int.from_bytes(os.urandom(6), 'big'))",
       "two different inputs"},
      {"shapes/random.py", "import time\nprint(1)\nprint(int(time.time()))",
       "two different inputs"},
      {"shapes/more.c", "int main() { oops }", "does not compile"},
      {"submissions/accepted/six.py", kSumOfTheFirstSix, "disagree on `gen --size"},
      {"submissions/accepted/sum.py", "1 / 0", "ZeroDivisionError"},
      {"data/secret/1.ans", "8\n", "disagree on secret/1"},
      {"output_validator/check.py", "", "it ended with status 0"},
      {"output_validator/check.py", "exit(43)", "the validator rejects it"}};
  for (const auto& [file, text, reason] : faults) {
    CAPTURE(file, text);
    const ProcessResult result = FolderDesk(ShapedSumFolder({{file, text}})).MarkARightOne();
    CheckRefused(result, "./sum/" + file);
    CHECK(Contains(result.errors, reason));
  }
  const FolderDesk mute({{"shapes/random.py", kSumShape}, {"submissions/accepted/sum.py", ""}});
  CheckRefused(mute.MarkARightOne(), "sum.py printed nothing on every test");
}

TEST_CASE("a checker decides, and its failure on one program is no verdict") {
  const std::string checker =
      "import sys\nanswer, got = int(open(sys.argv[2]).read()), int(input())\n"
      "open(sys.argv[3] + 'judgemessage.txt', 'w').write('off by\\n%d' % (got - answer))\n"
      "sys.exit(42 if abs(got - answer) <= int(sys.argv[4]) else 43)\n";
  const FolderDesk desk(SumFolder(
      {{"problem.yaml", "validation: custom\nvalidator_flags: 1\n"},
       {"output_validators/near/check.txt", checker},
       {"output_validators/near/build",
        "cp check.txt check.py\necho 'exec python3 \"${0%/*}/check.py\" \"$@\"' > run\n"}}));
  auto rows = desk.Mark(
      {{"near.py", "input(); print(8)"}, {"far.py", "input(); print(9)"}, {"mute.py", "input()"}});
  CHECK(rows["near.py"]["verdict"] == "AC");
  CHECK(rows["far.py"]["reason"] == "off by 2");
  CHECK(rows["mute.py"]["verdict"] == "WA");
  desk.Write("wordy.py", "input(); print('seven')");
  CheckRefused(desk.Run({"judge", "./sum", "wordy.py"}),
               "output_validators/near failed on secret/1, given 'seven'");
}

TEST_CASE("a folder's limits, languages and included files hold") {
  const FolderDesk desk(SumFolder(
      {{"problem.yaml",
        "languages: python3\nlimits: {time_limit: 0.3, memory: 30, output: 1, code: 1}\n"},
       {"include/python3/seven.py", "SEVEN = 7\n"}}));
  auto rows = desk.Mark({{"slow.py", "while True: pass"},
                         {"big.py", "x = b'x' * 40_000_000\nprint(7)"},
                         {"loud.py", "print(7, ' ' * 1_100_000)"},
                         {"long.py", "print(7) #" + std::string(1024, '-')},
                         {"other.c", "int main() { puts(\"7\"); }"},
                         {"imports.py", "import seven\ninput(); print(seven.SEVEN)"}});
  for (const auto& [name, verdict] : {std::pair("slow.py", "TLE"),
                                      {"big.py", "MLE"},
                                      {"loud.py", "OLE"},
                                      {"long.py", "CE"},
                                      {"other.c", "CE"},
                                      {"imports.py", "AC"}}) {
    CAPTURE(name);
    CHECK(rows[name]["verdict"] == verdict);
  }
}

TEST_CASE("no program of a folder or a class sees the folder") {
  const FolderDesk desk(SumFolder());
  const std::string answer = desk.Path("sum/data/secret/1.ans");
  auto rows = desk.Mark({{"reads.py", "print(open('" + answer + "').read())"},
                         {"includes.cpp",
                          "#include <cstdio>\nint main() { printf(\"%d\",\n#include "
                          "\"../sum/data/secret/1.ans\"\n); }"}});
  CHECK(rows["reads.py"]["verdict"] == "RE");
  CHECK(rows["includes.cpp"]["verdict"] == "CE");

  desk.Write("sum/shapes/writes.py",
             "open('" + desk.Path("escaped").string() + "', 'w')\nprint(1)");
  CheckRefused(desk.Run({"gen", "./sum"}), "shapes/writes.py failed");
  CHECK(!exists(desk.Path("escaped")));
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

TEST_CASE("judge checks a folder's own programs against their places") {
  const FolderDesk desk(SumFolder({{"submissions/run_time_error/crash.py", "1 / 0"},
                                   {"submissions/accepted/Sum.java", ""},
                                   {"submissions/accepted/old.py", "print 7"}}));
  const ProcessResult kept = desk.Run({"judge", "./sum"});
  CHECK(kept.exit_status == 0);
  CHECK(Contains(kept.errors, "skipped submissions/accepted/Sum.java"));
  CHECK(Contains(kept.errors, "old.py: digitlab has no Python 2"));

  desk.Write("sum/submissions/wrong_answer/right.py", kSumProgram);
  const ProcessResult broken = desk.Run({"judge", "./sum", "--json"});
  CHECK(broken.exit_status == 1);
  const auto row = nlohmann::json::parse(broken.output).at(1);
  CHECK(row["promised"] == "WA");
  CHECK(row["as_promised"] == false);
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
}

TEST_CASE("an unknown problem gets the way to bring one's own") {
  const FolderDesk desk(SumFolder());
  CheckRefused(desk.Run({"compare", "inversions"}), "digitlab new");
  CheckRefused(desk.Run({"list", "sum"}), "write ./sum");
  CheckRefused(desk.Run({"list", "./inversions"}), "there is no folder ./inversions");
  CHECK(nlohmann::json::parse(desk.Run({"list", "./sum", "--json"}).output).at(0)["approach"] ==
        "sum.py");
}

TEST_CASE("the example folders keep their promises", "[slow]") {
  for (const char* name : {"inversions", "guess-number"}) {
    const ProcessResult result =
        Workspace().Run({"judge", DIGITLAB_SOURCE_DIR "/approaches/examples/" + std::string(name)});
    CAPTURE(result.output, result.errors);
    CHECK(result.exit_status == 0);
  }
}

}  // namespace

}  // namespace digitlab
