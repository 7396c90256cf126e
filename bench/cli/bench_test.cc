// bench, and plot on what it writes.
#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

const std::string& SmokeResultsText() {
  static const std::string text = [] {
    const Workspace workspace;
    REQUIRE(workspace.Run({"bench", "digit-removal", "--smoke"}).exit_status == 0);
    return workspace.Read("digitlab-results/results.json");
  }();
  return text;
}

std::ptrdiff_t FilesIn(const std::filesystem::path& folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace

TEST_CASE("bench measures every problem, and plot draws them", "[slow]") {
  const Workspace workspace;
  workspace.Write("it's here/notes.txt", "mine");
  const ProcessResult bench = workspace.Run({"bench", "--smoke", "--out", "it's here"});
  CHECK(bench.exit_status == 0);
  CHECK(Contains(bench.output, "needs --full"));
  CHECK(workspace.Run({"plot", "it's here", "--out", "it's here"}).exit_status == 0);
  CHECK(Contains(workspace.Read("it's here/bosumflat-time-all.svg"), "a smoke run"));
  CHECK(Contains(workspace.Read("it's here/digit-removal-text.svg"), "text-splice"));
  CHECK(Contains(workspace.Read("it's here/guessing-queries.svg"), "lower bound, 129"));
  CHECK(workspace.Read("it's here/notes.txt") == "mine");
}

TEST_CASE("a comma-decimal locale changes nothing", "[slow]") {
  const Workspace workspace;
  const std::string german = "export LOCPATH=\"$PWD\" LC_ALL=de_DE; ";
  workspace.Shell("localedef -i de_DE -f ISO-8859-1 ./de_DE");
  if (workspace.Shell(german + "locale decimal_point").output != ",\n") {
    SkipTest("this system cannot make the de_DE locale");
  }
  CHECK(workspace.Shell(german + "\"$0\" bench test2 --smoke --out de").exit_status == 0);
  CHECK(workspace.Shell(german + "\"$0\" plot de --out de").exit_status == 0);
  CHECK(workspace.Run({"plot", "de", "--out", "plain"}).exit_status == 0);
  CHECK(workspace.Shell("diff -r -x results.json de plain").exit_status == 0);
}

TEST_CASE("plot pools runs under their own names") {
  const Workspace workspace;
  workspace.Write("Student A.json", SmokeResultsText());
  workspace.Write("monday/results.json", SmokeResultsText());
  CHECK(workspace.Run({"plot", "Student A.json", "monday", "monday/results.json"}).exit_status ==
        0);
  const std::string figure = workspace.Read("digitlab-results/digit-removal-pooled.svg");
  for (const char* name : {">Student A<", ">monday<", ">monday (2)<"})
    CHECK(Contains(figure, name));
}

TEST_CASE("plot pools a folder of the files that a class handed in") {
  const Workspace workspace;
  workspace.Write("class/Student A.JSON", SmokeResultsText());
  workspace.Write("class/Student B/results.json", SmokeResultsText());
  workspace.Write("class/._Student A.JSON", "from a Mac");
  workspace.Write("class/notes.txt", "mine");
  const ProcessResult result = workspace.Shell(R"(
    iconv -t UTF-16 class/*/results.json > "class/Student C.json"; "$0" plot class --out class)");
  CHECK(Contains(result.errors, "no .json file: notes.txt\n"));
  const std::string figure = workspace.Read("class/digit-removal-pooled.svg");
  for (const char* name : {">Student A<", ">Student B<", ">Student C<"})
    CHECK(Contains(figure, name));
}

TEST_CASE("plot names a damaged file, or a missing gnuplot, and writes nothing") {
  const Workspace workspace;
  workspace.Write("good.json", SmokeResultsText());
  workspace.Write("cut.json", SmokeResultsText().substr(0, 900));
  CheckRefused(workspace.Run({"plot", "good.json", "cut.json"}), "cut.json is damaged");

  const ProcessResult missing = workspace.Run({"plot", "good.json"}, "", {"PATH=/nonexistent"});
  CHECK(missing.exit_status == 3);
  CHECK(Contains(missing.errors, "gnuplot-nox"));
  CHECK(FilesIn(workspace.Path()) == 2);
}

TEST_CASE("bench refuses a place that it cannot use before it measures") {
  const Workspace workspace;
  workspace.Write("results.json", "{\"marks\": [9, 10]}");
  const ProcessResult locked = workspace.Shell("chmod a-w results.json; \"$0\" bench --out .");
  CHECK(locked.exit_status == 2);
  CHECK_FALSE(Contains(locked.errors, "checking"));
  CHECK(workspace.Read("results.json") == "{\"marks\": [9, 10]}");

  const ProcessResult blocked = workspace.Run({"bench", "--out", "results.json/below"});
  CHECK(blocked.exit_status == 3);
  CHECK_FALSE(Contains(blocked.errors, "checking"));
}

TEST_CASE("a full disk or a Ctrl-C leaves earlier results whole") {
  const Workspace workspace;
  workspace.Write("results.json", SmokeResultsText());
  const ProcessResult full = workspace.Shell("ulimit -f 2; \"$0\" bench test2 --smoke --out .");
  CHECK(full.exit_status == 3);
  CHECK(Contains(full.errors, "cannot write"));
  CHECK(workspace.Shell("ulimit -f 20; \"$0\" plot . --out .").exit_status == 3);
  CHECK(workspace.Shell("timeout -s INT 0.5 \"$0\" bench --out .").exit_status == 124);
  CHECK(workspace.Read("results.json") == SmokeResultsText());
  CHECK(FilesIn(workspace.Path()) == 1);
}

}  // namespace digitlab
