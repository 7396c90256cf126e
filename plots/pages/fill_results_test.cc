#include <algorithm>

#include "absl/strings/match.h"
#include "common/testing/testing.h"
#include "plots/pages/fill.h"
#include "plots/results_testing.h"

namespace digitlab {
namespace {

Results ResultsWithEveryWord(const std::string& word) {
  Results results = MadeUpResults();
  results.machine = {word, 2, word, word, word};
  for (ProblemResults& problem : results.problems) {
    problem.size_name = problem.shapes[1] = word;
  }
  ProblemResults& sums = results.problems[0];
  sums.ladder[2].name = sums.batch->io[0].name = sums.batch->targets[0].approach = word;
  for (Measurement& row : sums.batch->measurements) {
    if (row.name == "fast") row.name = word;
    if (row.shape == "sorted") row.shape = word;
  }
  return results;
}

std::string FilledFrom(const Results& results, const std::string& marker) {
  const std::vector<Problem> problems;
  const Subject subject{problems, results, {{"plot", results.problems[0].size_name}}};
  FileMap made;
  return Unwrap(FillPage("a.md", "<!-- fill: " + marker + " -->", subject, Edition::kSite, made))
      .text;
}

TEST_CASE("the words of a results file stay text in every kind of fill") {
  const std::string marker =
      GENERATE("table machine", "table targets", "table sums/ranking", "table sums/text",
               "table sums/sizes", "table sums/shapes", "table sums/io", "table hunt/ranking",
               "table hunt/sizes", "table hunt/shapes", "value machine/cpu", "value machine/flags",
               "value machine/line", "value sums/fastest", "machine", "figure plot");
  const std::string plain = FilledFrom(ResultsWithEveryWord("word"), marker);
  const std::string odd = FilledFrom(ResultsWithEveryWord("<script>`|\r\n[a](b){: c=d}"), marker);
  INFO(odd);
  CHECK(absl::StrContains(odd, "&lt;script>\\`&#124;"));
  for (const char* markup : {"<script", "[a]", "{", "\r", "&amp;"}) {
    CHECK_FALSE(absl::StrContains(odd, markup));
  }
  for (const char divider : {'\n', '|'}) {
    CHECK(std::ranges::count(odd, divider) == std::ranges::count(plain, divider));
  }
  CHECK(LocalLinks(odd).size() == LocalLinks(plain).size());
}

}  // namespace
}  // namespace digitlab
