#include "plots/charts/figure.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "common/model/random.h"
#include "common/os/files.h"
#include "common/os/process.h"
#include "common/testing/testing.h"
#include "plots/analysis.h"
#include "plots/charts/layout.h"
#include "plots/charts/row_chart.h"
#include "plots/figures/pooled_figures.h"
#include "plots/figures/result_figures.h"
#include "plots/results_testing.h"

namespace digitlab {
namespace {

std::string DrawnFile(const TempFolder& folder, const std::string& name) {
  return Unwrap(ReadFile(folder.Path() / name, 10'000'000));
}

Figure OneBar(const std::string& text) {
  return MakeFigure(RowChart{{"bar", text, text, text},
                             {text},
                             {{text, text, text, text, {{0, 1, "#0072B2"}}}},
                             {{text, {}}},
                             {{0.5, text}}});
}

}  // namespace

TEST_CASE("every figure is drawn, and its script draws it again") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::vector<Figure> figures = ResultFigures(MadeUpResults());
  RequireOk(DrawFigures(figures, folder.Path()));
  for (const Figure& figure : figures) {
    CHECK(DrawnFile(folder, figure.name + ".png").starts_with("\x89PNG"));
  }
  CHECK(Contains(DrawnFile(folder, "sums-time.svg"), ">exponent 2.0<"));
  CHECK(Contains(DrawnFile(folder, "sums-time.dat"), "\n1000 0.001 0.00099 0.00101\n"));
  CHECK_FALSE(Contains(DrawnFile(folder, "sums-ranking.svg"), ">odd<"));
  CHECK(Contains(DrawnFile(folder, "sums-ranking-all.svg"), ">odd<"));
  CHECK(Contains(DrawnFile(folder, "hunt-worst.svg"), ">seen 6, proved 7<"));

  const ProcessResult again =
      Unwrap(RunProcess({.arguments = {"gnuplot", "sums-time.gp"}, .folder = folder.Path()}));
  CHECK(again.exit_status == 0);
  CHECK(Contains(DrawnFile(folder, "sums-time-redrawn.svg"), ">exponent 2.0<"));
  RequireOk(DrawFigures({figures[2]}, folder.Path()));
}

TEST_CASE("results with no measurements, or extreme ones, can still be drawn") {
  Results results = MadeUpResults();
  if (GENERATE(true, false)) {
    results.problems[0].batch = {.baseline = "slow"};
    results.problems[1].interactive = {.query_limit = 1};
  } else {
    results.problems[0].batch->measurements.front().timing = {1e-12, 1e-12, 1e6, 3};
    results.problems[0].batch->measurements.back().timing = {1e6, 1e6, 1e6, 3};
    results.problems[1].interactive->measurements.back().games = {{1, 1}, {200'000, 9'000'000}};
  }
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(DrawFigures(ResultFigures(results), folder.Path()));
}

TEST_CASE("a stranger's text stays text") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::map<std::string, std::string> shown_as = {
      {"`echo hi`", "`echo hi`"},     {"'`echo hi`'", "’`echo hi`’"},  {"a''b\\", "a’’b\\"},
      {"a_b^c %s @d", "a_b^c %s @d"}, {"<b>&", "&lt;b>&amp;"},         {"&#x0;", "&amp;\u200B#x0;"},
      {"a]]>b", "a]]\u200B>b"},       {"a\nprint 1", "a\\x0Aprint 1"}, {"Ştefan", "Ştefan"}};
  std::vector<Figure> figures;
  for (const auto& [text, shown] : shown_as) {
    figures.push_back(OneBar(text));
    figures.back().name += std::to_string(figures.size());
  }
  RequireOk(DrawFigures(figures, folder.Path()));
  auto figure = figures.begin();
  for (const auto& [text, shown] : shown_as) {
    INFO(text);
    CHECK(Contains(DrawnFile(folder, figure++->name + ".svg"), ">" + shown + "<"));
  }
}

TEST_CASE("nothing is written if a file is not ours, or gnuplot fails") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(WriteFile(folder.Path() / "bar.png", "a photograph"));
  CHECK(ExitStatus(DrawFigures({OneBar("a")}, folder.Path())) == 2);
  CHECK(DrawnFile(folder, "bar.png") == "a photograph");

  const absl::Status failed = DrawFigures({{"broken", "", 100, "plto"}}, folder.Path());
  CHECK(ExitStatus(failed) == 3);
  CHECK(Contains(Message(failed), "gnuplot failed"));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.Path()), {}) == 1);
}

TEST_CASE("runs are pooled even when they hold different problems and approaches") {
  Results other = MadeUpResults();
  other.problems.pop_back();
  other.problems[0].contenders.push_back({"newer"});
  other.problems[0].batch->measurements.push_back(
      {"newer", Scope::kSolve, "random", 1000, Around(1e-6)});
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(DrawFigures(PooledFigures({{"Student A", MadeUpResults()}, {"Student B", other}}),
                        folder.Path()));
  CHECK(Contains(DrawnFile(folder, "sums-pooled.svg"), ">newer<"));
  CHECK(Contains(DrawnFile(folder, "sums-pooled-speedup.dat"), "\n1000 1 "));
  CHECK_FALSE(Contains(DrawnFile(folder, "hunt-pooled.svg"), "Student B"));
}

TEST_CASE("an approach keeps its style without the others, and no two styles are alike") {
  CHECK(StyleOf(MadeUpBatch(), "fast").colour == StyleOf(CoreOnly(MadeUpBatch()), "fast").colour);
  std::set<std::pair<std::string, int>> styles;
  for (std::size_t at = 0; at < 32; ++at) styles.emplace(StyleAt(at).colour, StyleAt(at).marker);
  CHECK(styles.size() == 32);
}

TEST_CASE("labels are spread out until none lies over another") {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<Slot> slots(random.Between(1, 10));
    for (Slot& slot : slots) slot = {1.0 * random.Between(0, 500), 1.0 * random.Between(10, 50)};
    std::ranges::sort(slots, {}, &Slot::centre);
    SpreadOut(slots, 0, 500);
    double free_from = 0;
    for (const Slot& slot : slots) {
      REQUIRE(slot.centre - slot.extent / 2 >= free_from - 1e-6);
      free_from = slot.centre + slot.extent / 2;
    }
    REQUIRE(free_from <= 500 + 1e-6);
  }
}

}  // namespace digitlab
