// What is wrong with a problem folder is never a student's mark.
#include "bench/cli/folder_desk_testing.h"

namespace digitlab {
namespace {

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
}

TEST_CASE("nobody is marked by limits or answers that no accepted program bears out") {
  const std::string model = "submissions/accepted/sum.py";
  const std::vector<std::pair<FolderTexts, std::string>> faults = {
      {{{model, ""}, {"data/secret/1.in", "1\n5\n"}}, "printed nothing on every test"},
      {SumFolder(
           {{model, "x = b'x' * 50_000_000\nprint(7)"}, {"problem.yaml", "limits: {memory: 8}"}}),
       "more memory"},
      {SumFolder({{model, "print(7, ' ' * 2_000_000)"}, {"problem.yaml", "limits: {output: 1}"}}),
       "the limit of 1 MB"},
      {SumFolder({{model, "while True: pass"}, {"problem.yaml", "limits: {time_limit: 0.1}"}}),
       "no other accepted program passes"}};
  for (const auto& [texts, reason] : faults)
    CheckRefused(FolderDesk(texts).MarkARightOne(), reason);

  const ProcessResult unchecked =
      FolderDesk({{"data/secret/1.in", "1\n5\n"}, {"data/secret/1.ans", ""}}).MarkARightOne();
  CHECK(Contains(unchecked.errors, "nothing has checked the answers"));
  CHECK(Contains(unchecked.errors, "1.ans is empty"));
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

}  // namespace

}  // namespace digitlab
