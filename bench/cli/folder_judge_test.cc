// judge, gen, list and export, on problem folders.
#include "bench/cli/folder_desk_testing.h"

namespace digitlab {
namespace {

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

TEST_CASE("a shape may refuse small sizes, and --size leaves out the tests of no known size") {
  const FolderDesk desk(SumFolder({{"shapes/random.py", kSumShape + "assert size >= 6\n"}}));
  desk.Write("not-two.py", "assert input() != '2'\nprint(sum(map(int, input().split())))\n");
  CHECK(desk.Run({"judge", "./sum", "not-two.py", "--size", "10"}).exit_status == 0);
}

TEST_CASE("a folder among the homework is no student, and its driver may be handed back") {
  const std::string driver =
      "#include <cstdio>\nint seven();\nint main() { getchar(); printf(\"%d\", seven()); }\n";
  const FolderDesk desk(SumFolder({{"include/cpp/driver.cpp", driver}}));
  WriteFolder(desk.Path("student-a"),
              {{"driver.cpp", driver}, {"mine.cpp", "int seven() { return 7; }\n"}});
  desk.Write("student-b/main.py", kSumProgram);
  const ProcessResult result = desk.Run({"judge", "./sum", ".", "--json"});
  CAPTURE(result.output, result.errors);
  CHECK(result.exit_status == 0);
  CHECK(nlohmann::json::parse(result.output).size() == 2);
}

TEST_CASE("a checker may accept an empty output, and exact spacing may end with no line break") {
  const FolderDesk lenient(SumFolder({{"output_validator/any.py", "exit(42)"}}));
  CHECK(lenient.Mark({{"mute.py", "input()"}})["mute.py"]["verdict"] == "AC");
  const std::string open_line = "input(); print(7, end='')";
  const FolderDesk exact({{"problem.yaml", "validator_flags: space_change_sensitive"},
                          {"submissions/accepted/a.py", open_line},
                          {"data/secret/1.in", "1"}});
  CHECK(exact.Mark({{"same.py", open_line}})["same.py"]["verdict"] == "AC");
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
