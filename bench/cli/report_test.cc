#include "bench/cli/cli_testing.h"
#include "bench/measure/results/results_file.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

void CheckMarkdownLinks(const Workspace& here, const std::string& folder) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(here.Path(folder))) {
    if (entry.path().extension() != ".md") continue;
    for (const Link& link : LocalLinks(Unwrap(ReadFile(entry.path(), 1U << 24U)))) {
      INFO(entry.path() << " links to " << link.path);
      CHECK(exists(entry.path().parent_path() / link.path));
    }
  }
}

// A PATH that has only these programs.
std::string PathWithOnly(const Workspace& here, const std::vector<std::string>& programs) {
  create_directory(here.Path("bin"));
  for (const std::string& name : programs) {
    create_symlink(FindOnPath(name).value(), here.Path("bin/" + name));
  }
  return "PATH=" + here.Path("bin").string();
}

std::string SaveAsAnotherMachine(const Workspace& here, const std::string& name) {
  Results results = Unwrap(LoadResults(kCommittedResults));
  results.machine.cpu = "Other <b>CPU</b>";
  RequireOk(SaveResults(results, here.Path(name)));
  return name;
}

TEST_CASE("report writes the site beside what the folder holds", "[report][slow]") {
  const Workspace here;
  here.Write("my report/notes.md", "mine");
  const ProcessResult result = here.Run(
      {"report", "--results", SaveAsAnotherMachine(here, "other.json"), "--out", "my report"});
  INFO(result.errors);
  REQUIRE(result.exit_status == 0);
  CHECK(result.output == "Open " + here.Path("my report/index.html").string() + "\n");
  CHECK(here.Read("my report/notes.md") == "mine");
  CHECK(Contains(here.Read("my report/index.html"), "Other &lt;b&gt;CPU"));
  CHECK(Contains(here.Read("my report/source/approaches/bosumflat/pairs.cc.html"), "highlight"));
  CHECK_FALSE(Contains(here.Read("my report/bosumflat/ranking.md"), "not measured"));
  CHECK_FALSE(exists(here.Path("my report/README.md")));
  CheckMarkdownLinks(here, "my report");
}

TEST_CASE("report measures, and every page can be filled from what it measured", "[report][slow]") {
  const Workspace here;
  const ProcessResult result =
      here.Run({"report", "--smoke"}, "", {PathWithOnly(here, {"gnuplot"})});
  INFO(result.errors);
  REQUIRE(result.exit_status == 0);
  CHECK(Unwrap(LoadResults(here.Path("digitlab-report/results.json"))).effort == Effort::kSmoke);
  CHECK(Contains(here.Read("digitlab-report/index.md"), "smoke run"));
  CheckMarkdownLinks(here, "digitlab-report");
}

TEST_CASE("a report of one problem shows no other machine's figures", "[report][slow]") {
  const Workspace here;
  const std::string path = PathWithOnly(here, {"gnuplot"});
  SaveAsAnotherMachine(here, "digitlab-report/results.json");
  const auto report = [&](const std::string& problem) {
    const ProcessResult result =
        here.Run({"report", problem, "--results", kCommittedResults}, "", {path});
    INFO(result.errors);
    REQUIRE(result.exit_status == 0);
    CHECK(Contains(result.errors, "MkDocs is missing"));
    CHECK(result.output.ends_with("digitlab-report/index.md\n"));
    CheckMarkdownLinks(here, "digitlab-report");
    return here.Read("digitlab-report/digit-removal/ranking.md") +
           here.Read("digitlab-report/guessing/ranking.md");
  };
  const std::string first = report("test2");
  CHECK(Contains(first, "measured only digit-removal"));
  CHECK(Contains(first, "digit-removal-ranking.svg"));
  CHECK_FALSE(Contains(first, "guessing-ranking-all.svg"));

  // What the same machine measured earlier is kept.
  const std::string second = report("guessing");
  CHECK(Contains(second, "digit-removal-ranking.svg"));
  CHECK(Contains(second, "guessing-ranking-all.svg"));
}

TEST_CASE("without gnuplot, report keeps the results and the pages", "[report]") {
  const Workspace here;
  const ProcessResult result =
      here.Run({"report", "--results", kCommittedResults}, "", {PathWithOnly(here, {})});
  CHECK(result.exit_status == 3);
  CHECK(Contains(result.errors, "gnuplot"));
  CHECK(LoadResults(here.Path("digitlab-report/results.json")).ok());
  CHECK(Contains(here.Read("digitlab-report/bosumflat/ranking.md"), "need gnuplot"));
  CheckMarkdownLinks(here, "digitlab-report");
}

TEST_CASE("report refuses a read-only file before measuring", "[report]") {
  const Workspace here;
  const std::string name =
      GENERATE("index.html", "bosumflat/index.md", "results.json", "figures/bosumflat-time.gp");
  here.Write(name, "mine");
  permissions(here.Path(name), std::filesystem::perms::owner_read);
  CheckRefused(here.Run({"report", "--out", "."}), name);
  CHECK(here.Read(name) == "mine");
}

TEST_CASE("a full disk or Ctrl-C leaves the earlier results whole", "[report]") {
  const Workspace here;
  const std::string earlier = here.Read(SaveAsAnotherMachine(here, "out/results.json"));
  here.Write("new.json", Unwrap(ReadFile(kCommittedResults, 1U << 24U)));
  CHECK(here.Shell(R"(ulimit -f 4; "$0" report --results new.json --out out)").exit_status == 3);
  CHECK(here.Shell(R"(timeout -s INT 0.5 "$0" report --out out)").exit_status == 124);
  CHECK(here.Read("out/results.json") == earlier);
  CHECK(std::distance(std::filesystem::directory_iterator(here.Path("out")), {}) == 1);
}

TEST_CASE("results that lack an approach leave a gap, and a mistyped one is an error", "[report]") {
  const Workspace here;
  Results results = Unwrap(LoadResults(kCommittedResults));
  for (ProblemResults& problem : results.problems) {
    const auto is_gone = [](const auto& row) { return row.name == "merge-count"; };
    std::erase_if(problem.ladder, is_gone);
    if (problem.batch) std::erase_if(problem.batch->measurements, is_gone);
  }
  here.Write("approaches/problems.h", "");
  RequireOk(SaveResults(results, here.Path("docs/figures/results.json")));
  here.Write("docs/index.md", "A <!-- fill: value bosumflat/pairs/versus/merge-count@1000 -->\n");
  here.Write("docs/typo.md", "A <!-- fill: value bosumflat/merge-cuont/time -->\n");
  CHECK(here.Run({"report", "--refill", "docs/index.md"}).exit_status == 0);
  CHECK(Contains(here.Read("docs/index.md"), "not measured"));
  CHECK(Contains(here.Run({"report", "--refill", "docs/typo.md"}).errors, "merge-cuont"));
}

TEST_CASE("a refill keeps a lab file that was filled in where it lay", "[report]") {
  const Workspace here;
  const std::string lab = "programs/bosumflat-lab.cpp";
  here.Write("approaches/problems.h", "");
  here.Write("docs/index.md", "# Top\n");
  here.Write("docs/" + lab, "// My solution\n");
  REQUIRE(here.Run({"report", "--refill", "docs"}).exit_status == 0);
  CHECK(here.Read("docs/" + lab) == here.Run({"export", "bosumflat", "--lab"}).output);
  CHECK(here.Read("digitlab-kept-1/" + lab) == "// My solution\n");
}

TEST_CASE("a refill mends stale pages, and leaves a faulty one alone", "[report]") {
  const Workspace here;
  CHECK(Contains(here.Run({"report", "--update-docs"}).errors, "inside one"));
  here.Write("approaches/problems.h", "");
  here.Write("docs/index.md",
             "<!-- fill: listing test/gone.cc -->\nold\n<!-- end -->\n<!-- fill: samples -->\n");
  here.Write("docs/a.md",
             "<!-- fill: session echo 1 42 | ./run solve test2 -->\nold\n<!-- end -->\n"
             "<!-- fill: picture guessing two-pass input=36 steps=1,wins -->\n");
  const std::string faulty = here.Read("docs/index.md");
  const ProcessResult result = here.Run({"report", "--refill", "docs"});
  CHECK(result.exit_status == 2);
  CHECK(Contains(result.errors, "docs/index.md:1: "));
  CHECK(Contains(result.errors, "docs/index.md:4: expected samples PROBLEM"));
  CHECK(here.Read("docs/index.md") == faulty);
  CHECK(Contains(here.Read("docs/a.md"), "$ echo 1 42 | ./run solve test2\n4\n```"));
  CHECK(Contains(here.Read("docs/bosumflat/index.md"), "Numbers solve("));

  const auto pictures = LocalLinks(here.Read("docs/a.md"));
  REQUIRE(pictures.size() == 2);
  CHECK(Contains(here.Read("docs/" + pictures[1].path), "wins"));
  here.Write("docs/figures/steps/a/mine.svg", "<svg/>");
  here.Write("docs/a.md", "No pictures now.\n");
  CHECK(here.Run({"report", "--refill", "docs/a.md"}).exit_status == 0);
  CHECK_FALSE(exists(here.Path("docs/" + pictures[1].path)));
  CHECK(exists(here.Path("docs/figures/steps/a/mine.svg")));
}

}  // namespace
}  // namespace digitlab
