#include <utility>

#include "bench/cli/cli_testing.h"
#include "bench/measure/results/results_file.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

// Markdown alone, which takes a fraction of the time. The browser tests see to the site.
void WriteMarkdownReport(const Workspace& here, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"report", "--out", "out"});
  const ProcessResult result = here.Run(flags, "", {"PATH=" + here.Path("no programs").string()});
  INFO(result.errors);
  REQUIRE(result.output.ends_with("out/index.md\n"));
}

// The names and the text of all its files. It also checks that their links lead somewhere.
std::string WholeReport(const Workspace& here) {
  std::string all;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(here.Path("out"))) {
    if (entry.is_directory()) continue;
    const std::string text = Unwrap(ReadFile(entry.path(), 1U << 24U));
    all += entry.path().string() + "\n" + text;
    if (entry.path().extension() != ".md") continue;
    for (const Link& link : LocalLinks(text)) {
      INFO(entry.path() << " links to " << link.path);
      CHECK(exists(entry.path().parent_path() / link.path));
    }
  }
  return all;
}

TEST_CASE("an edition for students leaves nothing of the teacher's behind", "[report][slow]") {
  const Workspace here;
  const std::vector<std::string> teachers = {"# Key: ", "# Lesson: ", "lessons-bosumflat-key",
                                             "<summary>Answer</summary>\n\nIn thousands"};
  const std::vector<std::string> solutions = {"FenwickTree", "### Bag", "bosumflat-pairs.cpp",
                                              "steppers/bosumflat", "source/approaches/bosumflat"};
  const auto check = [&here](const std::vector<std::string>& texts, bool wanted) {
    const std::string all = WholeReport(here);
    for (const std::string& text : texts) {
      INFO(text);
      CHECK(Contains(all, text) == wanted);
    }
  };
  here.Write("out/lessons/guessing.md", "# Lesson: as I give it");
  WriteMarkdownReport(here, {"--no-measure"});
  check(teachers, true);
  CHECK(here.Read("out/digitlab-kept-1/lessons/guessing.md") == "# Lesson: as I give it");
  here.Write("out/lessons/guessing-key.md", "# Key: rewritten");
  here.Write("out/bosumflat/exercises.md", "# Key: in the margin");
  here.Write("out/lessons/notes.md", "mine");
  here.Write("out/bosumflat/exercises.html", "<!-- Written by digitlab --> with answers");

  WriteMarkdownReport(here, {"--no-measure", "--student"});
  check(teachers, false);
  check(solutions, true);
  CHECK_FALSE(exists(here.Path("out/bosumflat/exercises.html")));
  CHECK(Contains(here.Read("out-teacher/bosumflat/exercises.html"), "with answers"));
  CHECK(here.Read("out-teacher/lessons/guessing-key.md") == "# Key: rewritten");
  CHECK(here.Read("out-teacher/digitlab-kept-1/lessons/guessing.md") == "# Lesson: as I give it");
  CHECK(here.Read("out-teacher/digitlab-kept-2/bosumflat/exercises.md") == "# Key: in the margin");
  CHECK(here.Read("out/lessons/notes.md") == "mine");
  CHECK(Contains(here.Read("out/lessons/index.md"), "(guessing-worksheet.md)"));

  WriteMarkdownReport(here, {"--no-measure", "--hold-back", "bosumflat,guessing"});
  check(solutions, false);
  check({"bosumflat-starter.cpp", "(../programs/guessing-lab.cpp)", "Cristian Dospra",
         "id=\"guessing-game\"", "bosumflat-grid.svg", "digit-removal-arithmetic.cpp"},
        true);
}

TEST_CASE("a mistyped problem to hold back is refused before anything is written", "[report]") {
  const Workspace here;
  const ProcessResult result = here.Run({"report", "--hold-back", "bosum"});
  CHECK(result.exit_status == 2);
  CHECK(Contains(result.errors, "bosumflat"));
  CHECK_FALSE(exists(here.Path("digitlab-report")));
}

TEST_CASE("what a quick run lacks comes from the committed results, by whole sections",
          "[report][slow]") {
  const Workspace here;
  Results quick = Unwrap(LoadResults(kCommittedResults));
  const std::string committed_cpu = std::exchange(quick.machine.cpu, "Classroom CPU");
  for (ProblemResults& problem : quick.problems) {
    if (!problem.batch) continue;
    problem.batch->processes.clear();
    std::erase_if(problem.batch->measurements,
                  [](const Measurement& row) { return row.size > 1000000; });
    for (Measurement& row : problem.batch->measurements) {
      row.timing.low = row.timing.median = row.timing.high = 77.7e-3;
    }
  }
  RequireOk(SaveResults(quick, here.Path("quick.json")));
  WriteMarkdownReport(here, {"--results", "quick.json"});
  const std::string page = here.Read("out/bosumflat/histogram-sweep.md");
  CHECK(Contains(page, "were measured on " + committed_cpu));
  CHECK_FALSE(Contains(page.substr(page.find("From another run")), "77.7 ms"));
  CHECK(Contains(here.Read("out/bosumflat/ranking.md"), "77.7 ms"));
  CHECK_FALSE(Contains(page + here.Read("out/method.md"), "needs `--full`"));
}

}  // namespace
}  // namespace digitlab
