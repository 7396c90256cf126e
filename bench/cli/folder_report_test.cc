#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

// It has no shapes and no C++, so that it is quick.
void WriteDoublingFolder(const Workspace& here) {
  here.Write("twice/problem.yaml",
             "problem_format_version: 2025-09\nname: Twice\ncredits: The chess club\n"
             "limits: {time_limit: 2}\n");
  here.Write("twice/statement/problem.en.md", "Double $n \\le 10^5$.\n");
  here.Write("twice/solution/solution.en.md", "# Notes\n\nTell them on Friday.\n");
  here.Write("twice/data/sample/1.in", "21\n");
  here.Write("twice/data/sample/1.ans", "42\n");
  here.Write("twice/data/secret/1.in", "31415\n");
  here.Write("twice/data/secret/1.ans", "62830\n");
  here.Write("twice/submissions/accepted/shifting.py",
             "# Shift it left.\ntelltale = int(input())\nprint(telltale << 1)\n");
  here.Write("twice/submissions/wrong_answer/square.py",
             "# Square it.\nprint(int(input()) ** 2)\n");
}

// Returns the page.
std::string ReportInto(const Workspace& here, std::vector<std::string> arguments) {
  if (!FindOnPath("mkdocs")) SkipTest("MkDocs is missing");
  arguments.insert(arguments.begin(), {"report", "--out", "out"});
  const ProcessResult result = here.Run(arguments);
  INFO(result.errors);
  REQUIRE(result.exit_status == 0);
  REQUIRE(result.output == "Open " + here.Path("out/index.html").string() + "\n");
  const std::string html = here.Read("out/index.html");
  const std::size_t start = html.find("<article");
  return html.substr(start, html.rfind("</article>") - start);
}

void CheckParts(const std::string& text, const std::vector<std::string>& parts, bool wanted) {
  for (const std::string& part : parts) {
    CAPTURE(part);
    CHECK(Contains(text, part) == wanted);
  }
}

std::string NamesAndTextsIn(const std::filesystem::path& folder) {
  std::string all;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    all += entry.path().string() + "\n";
    if (!entry.is_directory()) all += Unwrap(ReadFile(entry, 1U << 24U));
  }
  return all;
}

TEST_CASE("each example folder is written up, with its plots", "[folder-report][slow]") {
  const Workspace here;
  here.Run({"new", "pairs"});
  CheckParts(ReportInto(here, {"./pairs", "--smoke"}),
             {"Counting inversions", "3 1 4 1 2", "Each test allows 1 s", "every_pair.cpp",
              "SortAndCount", "<td>WA</td>", "falling order", "<table>",
              "figures/pairs-ranking.svg", "figures/pairs-time.svg"},
             true);
  CHECK(exists(here.Path("out/figures/pairs-time.png")));
  CHECK(here.Run({"plot", "out/results.json"}).exit_status == 0);

  here.Run({"new", "game", "--interactive"});
  CheckParts(ReportInto(here, {"./game", "--smoke"}),
             {"Guess the number", "&lt;higher", "halving.cpp", "figures/game-queries.svg"}, true);
}

TEST_CASE("a folder's edition for students leaves nothing of the teacher's behind",
          "[folder-report][slow]") {
  const Workspace here;
  WriteDoublingFolder(here);
  const std::vector<std::string> teachers = {"Friday", "telltale"};
  const std::string page = ReportInto(here, {"./twice", "--smoke"});
  CheckParts(page, teachers, true);
  CheckParts(page, {"The chess club", "≤ 10<sup>5</sup>", "Shift it left"}, true);
  CheckParts(page, {"31415", "62830"}, false);

  here.Write("out/mine.txt", "mine");
  here.Write("out/index.md", "Friday, or else Monday");
  ReportInto(here, {"./twice", "--results", "out/results.json"});
  here.Write("out/index.md", "Friday, or else Tuesday");
  CheckParts(ReportInto(here, {"./twice", "--results", "out/results.json", "--student"}),
             {"Double", "shifting.py", "figures/twice-ranking.svg"}, true);
  CheckParts(NamesAndTextsIn(here.Path("out")), teachers, false);
  CheckParts(NamesAndTextsIn(here.Path("out-teacher")), {"Monday", "Tuesday"}, true);

  CheckParts(ReportInto(here, {"./twice", "--hold-back", "twice"}), {"Double"}, true);
  CheckParts(NamesAndTextsIn(here.Path("out")), {"shifting", "Shift it", "Friday"}, false);
  CHECK(exists(here.Path("out-teacher-2/results.json")));
  CHECK(here.Read("out/mine.txt") == "mine");
}

TEST_CASE("a folder's text stays text in its write-up", "[folder-report][slow]") {
  const Workspace here;
  WriteDoublingFolder(here);
  here.Write("private.txt", "not to be read");
  const std::string file = here.Path("private.txt");
  const std::string marks =
      "<script>x()</script> [a](javascript:x()) ![b](https://example.org/b.png) *c*{: onclick=x }";
  const std::string lines = marks + "\n\n--8<-- \"" + file + "\"\n\n![d](" + file + ")\n\n" +
                            "<!-- fill: output cat " + file + " -->\n\n````\n" + marks + "\n````\n";
  here.Write("twice/problem.yaml", "problem_format_version: 2025-09\nname: '" + marks +
                                       "'\ncredits: '" + marks + "'\nlimits: {time_limit: 2}\n");
  here.Write("twice/statement/problem.en.md",
             lines + "\n![cat](./cat.png) ![dog](dog.svg) [dog](dog.svg) [page](page.html)\n");
  here.Write("twice/statement/cat.png", "a cat");
  here.Write("twice/statement/dog.svg", "<svg onload='x()'/>");
  here.Write("twice/attachments/page.html", "<script>x()</script>");
  here.Write("twice/attachments/rules.pdf", "%PDF");
  here.Write("twice/solution/solution.en.md", lines);
  here.Write("twice/data/sample/1.in", "21\n" + lines);
  here.Write("twice/submissions/wrong_answer/odd.py", "# " + marks + "\n'''\n" + lines + "'''\n");

  const std::string page = ReportInto(here, {"./twice", "--smoke"});
  CAPTURE(page);
  CheckParts(page, {"<script", "=\"javascript", "src=\"http", "onclick=\"", "<!--", "=\"" + file},
             false);
  CheckParts(page,
             {"&lt;script&gt;x()", "src=\"attachments/cat.png\"",
              "src=\"data:image/svg+xml;base64,", "href=\"attachments/rules.pdf\""},
             true);
  CHECK_FALSE(Contains(here.Read("out/index.html"), "<script>x()"));
  CheckParts(NamesAndTextsIn(here.Path("out")),
             {"not to be read", "attachments/page", "attachments/dog"}, false);
  CHECK(here.Read("out/attachments/cat.png") == "a cat");
}

TEST_CASE("a folder's report refuses what makes no sense, and writes nothing", "[folder-report]") {
  const Workspace here;
  WriteDoublingFolder(here);
  CheckRefused(here.Run({"report", "./twice", "--update-docs"}), "--update-docs");
  CheckRefused(here.Run({"report", "./twice", "--no-measure"}), "--no-measure");
  CheckRefused(here.Run({"report", "./twice", "--refill", "docs"}), "--refill");
  CheckRefused(here.Run({"report", "./twice", "--hold-back", "bosumflat"}), "takes twice");
  CheckRefused(here.Run({"report", "./twice", "--results", kCommittedResults}), "no results for");
  CheckRefused(here.Run({"report", "./gone"}), "gone");
  CHECK_FALSE(exists(here.Path("digitlab-report")));
}

}  // namespace
}  // namespace digitlab
