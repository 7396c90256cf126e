#include <sys/stat.h>

#include "absl/strings/str_replace.h"
#include "bench/task/folder/folder_statement.h"
#include "bench/task/folder/folder_testing.h"
#include "bench/task/folder/latex.h"

namespace digitlab {
namespace {

class FolderOnDisk {
 public:
  explicit FolderOnDisk(const FolderTexts& texts) { WriteFolder(Path(), texts); }

  std::filesystem::path Path(const std::string& name = "") const {
    return scratch_.Path() / "my sum" / name;
  }
  ProblemFolder Read() const { return Unwrap(ReadProblemFolder(Path())); }
  std::string Fault() const {
    const absl::Status status = ReadProblemFolder(Path()).status();
    CHECK(ExitStatus(status) == 2);
    return Message(status);
  }

 private:
  TempFolder scratch_ = Unwrap(TempFolder::Make());
};

TEST_CASE("a folder needs only a program and a test") {
  const ProblemFolder folder = FolderOnDisk(SumFolder()).Read();
  CHECK(folder.name == "my-sum");
  CHECK(folder.limits.program.seconds == 0);
  CHECK(folder.limits.multiplier == 5);
  REQUIRE(folder.tests.size() == 1);
  CHECK(folder.tests[0].name == "secret/1");
  CHECK(folder.tests[0].input.empty());
  CHECK(folder.tests[0].matching.any_case);
  CHECK(folder.programs.at(0).IsAccepted());
}

TEST_CASE("a folder's settings are the same however they were saved") {
  const std::string clean =
      "problem_format_version: 2025-09\nname: {sv: Summa, en: Sum}\ncredits:\n  authors: [The club "
      "<club@example.org>]\n"
      "source: A contest\nlimits:\n  time_limit: 2.5\n  memory: 256\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) utf16 += {letter, '\0'};
  for (const std::string& text :
       {clean, "\xEF\xBB\xBF" + clean, utf16, "---\n" + clean + "\n# The end\n",
        clean.substr(0, clean.size() - 1), absl::StrReplaceAll(clean, {{"\n", "\r\n"}}),
        absl::StrReplaceAll(clean, {{"\n", "\r"}})}) {
    const ProblemFolder folder = FolderOnDisk(SumFolder({{"problem.yaml", text}})).Read();
    CHECK(folder.title == "Sum");
    CHECK(folder.credit == "The club; A contest");
    CHECK(folder.limits.program.seconds == 2.5);
    CHECK(folder.limits.program.memory_mb == 256);
  }
}

TEST_CASE("a slip in a folder is refused with its file and the reason") {
  const std::vector<std::array<std::string, 3>> slips = {
      {"problem.yaml", "limits: [1, 2\n", "is not YAML"},
      {"problem.yaml", "name: \"Sum\nlimits: {time_limit: 5}\n", "is not YAML"},
      {"problem.yaml", "limits:\n\tmemory: 64\n", "indented with tabs"},
      {"problem.yaml", ",\n", "does not belong"},
      {"problem.yaml", "  name: Sum\nlimits: {time_limit: 5}\n", "does not belong"},
      {"problem.yaml", "name: Sum\n---\nlimits: {time_limit: 5}\n", "does not belong"},
      {"problem.yaml", "name: a\nlimts: {}\n", "line 2, limts: there is no such key"},
      {"problem.yaml", "limits:\ntime_limit: 5\n", "time_limit: there is no such key"},
      {"problem.yaml", "limits:\n  time_limit:5\n", "a space after the colon"},
      {"problem.yaml", "limits:\n\u00A0 time_limit: 5\n", "not a plain one"},
      {"problem.yaml", "limits: {memory: 64, memory: 32}\n", "given twice"},
      {"problem.yaml", "limits:\n  time_limit: 1,5\n", "not '1,5'"},
      {"problem.yaml", "limits:\n  time_limit: .nan\n", "expected a number"},
      {"problem.yaml", "limits:\n  memory: 256 MB\n", "with no unit"},
      {"problem.yaml", "type: scoring\n", "does not support scoring"},
      {"problem.yaml", "validation: custom score\n", "does not support scoring"},
      {"problem.yaml", "type: [interactive, multi-pass]\n", "does not support multi-pass"},
      {"problem.yaml", "type: submit-answer\n", "does not support submit-answer"},
      {"problem.yaml", "type: interactive\n", "needs a program in output_validator/"},
      {"problem.yaml", "problem_format_version: 2031-01\n", "not '2031-01'"},
      {"problem.yaml", "validator_flags: float_tolerance\n", "needs a number"},
      {"problem.yaml", "validator_flags: case_insensitive\n", "no flag 'case_insensitive'"},
      {"problem.yaml", "validator_flags: float_tolerance 1 float_absolute_tolerance 1\n",
       "given twice"},
      {"problem.yml", "name: Sum\n", "it belongs at problem.yaml"},
      {"output_validator.py", "", "it belongs in the folder output_validator"},
      {"test_group.yaml", "", "it belongs at data/secret/test_group.yaml"},
      {"data/secret/testgroup.yaml", "output_validator_args: [case_sensitive]",
       "it would not be read"},
      {"digitlab.yaml", "subtasks:\n- size: 100.000\n  points: 100\n", "only digits"},
      {"digitlab.yaml", "subtasks:\n- {size: 100,000, points: 100}\n", "no such key"},
      {"digitlab.yaml", "subtasks:\n- {size: 10}\n", "points: it is missing"},
      {"digitlab.yaml", "subtasks:\n- {size: 10, points: 30}\n", "add up to 30"},
      {"digitlab.yaml", "subtasks: [{size: 9, points: 50}, {size: 9, points: 50}]\n",
       "must be larger"},
      {"digitlab.yaml", "subtasks:\n- {size: 10, points: 100}\n", "only a program in shapes/"},
      {"digitlab.yaml", "files: ../sum\n", "expected a name"},
      {"data/secret/1.yaml", "args: [-x]\n",
       "does not support tests that give a program arguments"},
      {"data/secret/1.files/map", "", "does not support tests with files"},
      {"submissions/submissions.yaml", "accepted: {permitted: [OK]}\n", "'OK' is none of"},
      {"output_validator/Check.java", "", "nothing can be marked without it"}};
  for (const auto& [file, text, reason] : slips) {
    const std::string fault = FolderOnDisk(SumFolder({{file, text}})).Fault();
    CAPTURE(text, fault);
    CHECK(Contains(fault, "my sum/" + file + ": "));
    CHECK(Contains(fault, reason));
  }
}

TEST_CASE("misplaced tests do not leave the samples to mark by") {
  const FolderOnDisk disk({{"submissions/accepted/sum.py", kSumProgram},
                           {"data/sample/1.in", "1\n5\n"},
                           {"data/Secret/1.in", "1\n6\n"}});
  CHECK(Contains(disk.Fault(), "data/Secret/1.in: it would not be read"));
}

TEST_CASE("a link may stay within a folder, and no more") {
  const FolderOnDisk disk(SumFolder({{"../outside.txt", "8\n"}}));
  std::filesystem::create_directory_symlink("secret", disk.Path("data/sample"));
  CHECK(disk.Read().tests.size() == 2);

  const std::filesystem::path link = disk.Path("data/secret/2.in");
  for (const auto& [target, reason] : {std::pair("../../../outside.txt", "leads out of the folder"),
                                       {"gone", "a link to nothing"},
                                       {".", "nest too deeply"}}) {
    std::filesystem::create_symlink(target, link);
    CHECK(Contains(disk.Fault(), reason));
    remove(link);
  }
  REQUIRE(mkfifo(link.c_str(), 0600) == 0);
  CHECK(Contains(disk.Fault(), "no ordinary file"));
}

TEST_CASE("a file past a folder's limits is refused unread") {
  const FolderOnDisk disk(SumFolder());
  resize_file(disk.Path("data/secret/1.in"), kMaxTestFileBytes + 1);
  CHECK(Contains(disk.Fault(), "1.in: it is larger than 256 MB"));
}

TEST_CASE("a test is checked as its own file says, or its nearest group's") {
  const FolderOnDisk disk(SumFolder(
      {{"problem.yaml", "validator_flags: case_sensitive\nconstants: {near: 0.5}\n"},
       {"data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '{{near}}']\n"},
       {"data/secret/deep/2.IN", "1\r\n5"},
       {"data/secret/deep/2.out", "5"},
       {"data/secret/deep/3.in", ""},
       {"data/secret/deep/3.yaml", "output_validator_args: [space_change_sensitive]\n"},
       {"data/secret/._1.in", ""},
       {"data/secret/4.in.txt", ""}}));
  const ProblemFolder folder = disk.Read();
  REQUIRE(folder.tests.size() == 3);
  const Test second = Unwrap(Loaded(folder.tests[1]));
  CHECK(second.input == "1\n5\n");
  CHECK(second.answer == "5\n");
  CHECK(second.matching.relative_error == 0.5);
  CHECK(!second.matching.any_case);
  CHECK(folder.tests[2].matching.same_spaces);
  CHECK(!folder.tests[2].matching.absolute_error);
  CHECK(folder.secret_rules.matching.absolute_error == 0.5);
  CHECK(Contains(folder.skipped.at(0), "4.in.txt"));
}

TEST_CASE("a folder's programs are named, ordered, and skipped if we lack their language") {
  const ProblemFolder folder =
      FolderOnDisk(SumFolder({{"submissions/wrong_answer/sum.py", "# Adds one. It is wrong.\n"},
                              {"submissions/time_limit_exceeded/slow/main.cc", "int main() {}"},
                              {"submissions/time_limit_exceeded/slow/help.h", ""},
                              {"submissions/accepted/Sum.java", ""},
                              {"submissions/accepted/old.py", "#!/usr/bin/python2\n"},
                              {"submissions/unsorted/a.py", ""}}))
          .Read();
  REQUIRE(folder.programs.size() == 3);
  CHECK(folder.programs[1].name == "slow");
  CHECK(folder.programs[1].sources.files.size() == 2);
  CHECK(folder.programs[2].name == "wrong_answer/sum.py");
  CHECK(folder.programs[2].idea == "Adds one.");
  CHECK(folder.skipped.size() == 3);
}

TEST_CASE("a place promises what its version of the format says") {
  using enum Verdict;
  const auto promise = [](const std::string& problem, const std::string& submissions) {
    return FolderOnDisk(SumFolder({{"problem.yaml", problem},
                                   {"submissions/submissions.yaml", submissions},
                                   {"submissions/wrong_answer/a.py", ""}}))
        .Read()
        .programs.at(1)
        .promise;
  };
  const std::string recent = "problem_format_version: 2025-09";
  const std::vector<TestVerdict> results = {
      {"sample/1", kAC}, {"secret/easy/1", kWA}, {"secret/hard/1", kTLE}};
  CHECK(promise("", "").BrokenBy(results).empty());
  CHECK(promise("", "").BrokenBy({results[0]}) == "it gets WA on no test");
  CHECK(promise(recent, "").BrokenBy(results) == "it gets TLE on secret/hard/1");
  CHECK(promise(recent, "wrong_answer: {permitted: [AC, WA, TLE]}").BrokenBy(results).empty());
  CHECK(!promise(recent, "wrong_answer/*: {permitted: [AC, WA, TLE]}").BrokenBy(results).empty());
  CHECK(promise("", "'*/{a,b}.py': {secret/easy: {permitted: [AC]}}").BrokenBy(results) ==
        "it gets WA on secret/easy/1");
}

TEST_CASE("a statement in LaTeX reads as Markdown, without its comments") {
  CHECK(Contains(MarkdownFromLatex("\\begin{tabular}{|l|p{2cm}|}\n\\hline a & $b$ \\\\\n1--2 & 3 "
                                   "\\\\ \\hline\n\\end{tabular}"),
                 "| 1–2 | 3 |"));
  CHECK(MarkdownFromLatex("\\problemname{Sum}\n% The trick is to sort.\n  Add \\emph{$n \\le 10^5$ "
                          "{numbers}}, 100\\% of them. % all\n\\section*{Input}\\mystery{x}") ==
        "# Sum\n\nAdd *$n \\le 10^5$ numbers*, 100% of them. \n\n## Input\n\\mystery{x}");
  const ProblemFolder folder =
      FolderOnDisk(SumFolder({{"problem_statement/problem.sv.tex", "Summa"},
                              {"problem_statement/problem.tex",
                               "\\problemname{Sum}\\includegraphics[width=1cm]{fig1}"},
                              {"problem_statement/fig1.png", ""},
                              {"problem_statement/1.png", ""}}))
          .Read();
  CHECK(folder.title == "Sum");
  CHECK(folder.attachments.size() == 1);
  CHECK(folder.attachments.contains("fig1.png"));
}

}  // namespace

}  // namespace digitlab
