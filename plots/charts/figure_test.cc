#include "plots/charts/figure.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "absl/strings/str_replace.h"
#include "common/os/files.h"
#include "common/os/process.h"
#include "common/testing/testing.h"
#include "plots/analysis.h"
#include "plots/charts/line_chart.h"
#include "plots/charts/row_chart.h"
#include "plots/figures/pooled_figures.h"
#include "plots/figures/result_figures.h"
#include "plots/figures/time_figures.h"
#include "plots/pages/leaderboard_page.h"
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

Figure OneCurve(const std::string& text) {
  return MakeFigure(
      LineChart{{"curve"}, {}, {}, {{text, text, {}, {{1, 1}, {2, 2}}}}, {{1, text}}});
}

// The SVG that gnuplot draws from an edited script.
std::string Redrawn(const TempFolder& folder, const std::string& name,
                    const std::map<std::string, std::string>& edits) {
  std::string script = DrawnFile(folder, name + ".gp");
  REQUIRE(absl::StrReplaceAll(edits, &script) == std::ssize(edits));
  RequireOk(WriteFile(folder.Path() / "mine.gp", script));
  const ProcessResult run =
      Unwrap(RunProcess({.arguments = {"gnuplot", "-d", "mine.gp"}, .folder = folder.Path()}));
  INFO(run.errors);
  REQUIRE(run.exit_status == 0);
  return DrawnFile(folder, name + "-redrawn.svg");
}

// All that an SVG says, without its spaces and line breaks.
std::string UnwrappedText(const std::string& svg) {
  std::string text;
  bool in_tag = false;
  for (const char byte : svg) {
    if (byte == '<') in_tag = true;
    if (!in_tag && byte > ' ') text += byte;
    if (byte == '>') in_tag = false;
  }
  return text;
}

// Where an SVG shows this text, across and down.
std::pair<double, double> PlaceOf(const std::string& svg, const std::string& text) {
  INFO(text);
  const std::size_t at = svg.find(">" + text + "<");
  REQUIRE(at != std::string::npos);
  const std::size_t across = svg.find('(', svg.rfind("translate(", at)) + 1;
  return {std::stod(svg.substr(across)), std::stod(svg.substr(svg.find(',', across) + 1))};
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
  // The adversary's 6 is not the worst seen, which is 5, nor the worst case, which may be 7.
  for (const char* name : {"hunt-ranking.svg", "hunt-worst.svg"}) {
    CHECK(Contains(DrawnFile(folder, name), ">adversary 6, proved 7<"));
    CHECK(Contains(DrawnFile(folder, name), ">worst seen 100, no proof<"));
  }
  CHECK(Contains(DrawnFile(folder, "hunt-small.dat"), "\n2 7"));
  CHECK(Contains(DrawnFile(folder, "hunt-small.svg"), ">proved 7 at K = 2<"));
  CHECK(Contains(DrawnFile(folder, "hunt-small.svg"), ">worst seen 100 at K = 2<"));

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
      {"`echo hi`", "`echo hi`"}, {"'`echo hi`'", "’`echo hi`’"},
      {"a''b\\", "a’’b\\"},       {"a_b^c %s @d", "a_b^c %s @d"},
      {"<b>&", "&lt;b>&amp;"},    {"&#x0;", "&amp;\u200B#x0;"},
      {"a]]>b", "a]]\u200B>b"},   {"a\nprint 1", "a\\x0Aprint 1"},
      {"Ştefan", "Ştefan"},       {"{/*9 a}~\\101", "{/*9 a}~\\101"}};
  std::vector<Figure> figures;
  for (const auto& [text, shown] : shown_as) {
    for (Figure figure : {OneBar(text), OneCurve(text)}) {
      figure.name += std::to_string(figures.size());
      figures.push_back(figure);
    }
  }
  RequireOk(DrawFigures(figures, folder.Path()));
  auto figure = figures.begin();
  for (const auto& [text, shown] : shown_as) {
    INFO(text);
    // In each place that OneBar and OneCurve put it.
    for (const int places : {10, 3}) {
      std::string svg = DrawnFile(folder, figure++->name + ".svg");
      CHECK(absl::StrReplaceAll({{">" + shown + "</t", ""}}, &svg) >= places);
    }
  }
}

TEST_CASE("nothing is written if a file is read-only, or gnuplot fails") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(WriteFile(folder.Path() / "bar.png", "a photograph"));
  permissions(folder.Path() / "bar.png", std::filesystem::perms::owner_read);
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
  other.problems[0].ladder.push_back({"newer"});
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

TEST_CASE("a script with another range and a curve of one's own is labelled truly") {
  // The range, and tics that it must have. `slow` takes N² ns, as does the added curve.
  const auto [range, tics] = GENERATE(table<std::string, std::map<std::string, double>>(
      {{"[10:1e6]", {{"10", 10}, {"1k", 1e3}, {"1M", 1e6}}},
       {"[200:5000]", {{"200", 200}, {"500", 500}, {"5k", 5000}}},
       {"[1500:2500]", {{"1600", 1600}, {"2000", 2000}, {"2400", 2400}}}}));
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(DrawFigures({TimeBySizeFigure(MadeUpBatch(), Scope::kSolve, {"t"})}, folder.Path()));
  const std::string svg = Redrawn(
      folder, "t",
      {{"set xrange [*:*]", "set xrange " + range},
       {"set yrange [*:*]", "set yrange [1e-4:1e-1]"},
       {"\nplot ", "\na = 1e-9\nplot a*x**2 title 'my guess', "},
       // gnuplot itself says where it puts a value.
       {"\nset output 't-redrawn.svg'; replot",
        "\nset for [n in '10 200 500 1000 1600 2000 2400 5000 1000000'] label 'at '.n at n+0, "
        "1e-2\n"
        "set label 'at 2 ms' at graph 0.5, first 2e-3\nset output 't-redrawn.svg'; replot"}});
  CHECK(Contains(svg, ">my guess<"));
  for (const auto& [text, value] : tics) {
    INFO(text);
    CHECK(PlaceOf(svg, text).first ==
          Approx(PlaceOf(svg, "at " + std::to_string(std::lround(value))).first).margin(1));
  }
  CHECK(PlaceOf(svg, "10 ms").second - PlaceOf(svg, "100 ms").second ==
        Approx(PlaceOf(svg, "100 µs").second - PlaceOf(svg, "1 ms").second).margin(1));
  const double decade = PlaceOf(svg, "1 ms").second - PlaceOf(svg, "10 ms").second;
  CHECK(PlaceOf(svg, "at 2 ms").second ==
        Approx(PlaceOf(svg, "1 ms").second - decade * std::log10(2)).margin(3));
  CHECK_FALSE(Contains(svg, ">10 µs<"));
}

TEST_CASE("a script without its logarithmic axis does not round its tics") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(DrawFigures({TimeBySizeFigure(MadeUpBatch(), Scope::kSolve, {"t"})}, folder.Path()));
  const std::string svg =
      Redrawn(folder, "t", {{"set logscale x", "#"}, {"set xrange [*:*]", "set xrange [0:3000]"}});
  CHECK(PlaceOf(svg, "1500").first - PlaceOf(svg, "1000").first ==
        Approx(PlaceOf(svg, "500").first - PlaceOf(svg, "0").first).margin(1));
}

TEST_CASE("a bar chart with another range keeps its unit, and drops the guide that it leaves") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const RowChart chart{{"b"},
                       {"time", Unit::kSeconds},
                       {{.label = "one", .bars = {{0, 4e-3, "#0072B2"}}}},
                       {},
                       {{3e-3, "the limit"}}};
  RequireOk(DrawFigures({MakeFigure(chart)}, folder.Path()));
  CHECK(Contains(DrawnFile(folder, "b.svg"), ">the limit<"));
  const std::string svg = Redrawn(folder, "b", {{"set xrange [0:*]", "set xrange [1:2]"}});
  CHECK(PlaceOf(svg, "1.2 ms").first < PlaceOf(svg, "1.4 ms").first);
  CHECK_FALSE(Contains(svg, ">the limit<"));
  CHECK_FALSE(Contains(svg, ">3 ms<"));
}

TEST_CASE("an axis of memory has the same MB as the text beside it") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const LineChart chart{{"m"},
                        {"", Unit::kBytes, true},
                        {},
                        {{.readings = {{1e3, 1}, {1e8, 2}}}},
                        {{10 * 1024 * 1024, "ten"}}};
  RequireOk(DrawFigures({MakeFigure(chart)}, folder.Path()));
  const std::string svg = DrawnFile(folder, "m.svg");
  CHECK(PlaceOf(svg, "10 MB").first == Approx(PlaceOf(svg, "ten").first).margin(0.5));
}

TEST_CASE("a comparison names every approach in full, however many there are") {
  ProblemResults problem = MadeUpBatch();
  for (int at = 0; at < 40; ++at) {
    const std::string name = "a-long-name-that-many-programs-share/" + std::to_string(at) + ".cc";
    problem.ladder.push_back({name});
    for (const std::size_t size : {1000, 10'000}) {
      problem.batch->measurements.push_back(
          {name, Scope::kProcess, "random", size, Around(at + 1)});
    }
  }
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(DrawFigures(ResultFigures({.problems = {problem}, .comparison = true}), folder.Path()));
  for (const char* name : {"sums-compare-programs.svg", "sums-compare-programs-growth.svg"}) {
    const std::string text = UnwrappedText(DrawnFile(folder, name));
    for (std::size_t at = 3; at < problem.ladder.size(); ++at) {
      REQUIRE(Contains(text, problem.ladder[at].name));
    }
  }
  // `odd` has no time at the largest size.
  CHECK(Contains(DrawnFile(folder, "sums-compare.svg"), ">measured up to N = 1,000<"));
}

TEST_CASE("the leaderboard has whole names, and a key to the verdicts in it") {
  const std::string name = std::string(60, 'w') + "-end";
  const TempFolder folder = Unwrap(TempFolder::Make());
  const LeaderboardView view{.entries = {{name, Verdict::kTLE, 40}, {"b", Verdict::kWA, 0}}};
  RequireOk(DrawFigures({LeaderboardFigure(view)}, folder.Path()));
  const std::string svg = DrawnFile(folder, "leaderboard.svg");
  for (const char* text : {">TLE: too slow<", ">WA: wrong answer<"}) {
    CHECK(Contains(svg, text));
  }
  CHECK(Contains(UnwrappedText(svg), name));
  CHECK_FALSE(Contains(svg, "accepted"));
}

TEST_CASE("a picture's stamp follows its data") {
  const auto stamp = [](const std::string& text, const std::string& file) {
    Figure figure = OneBar("a");
    figure.blocks.front().about = text;
    return PictureStamp(Unwrap(RenderFigures({figure})).at(file));
  };
  const std::string first = stamp("one", "bar.svg");
  CHECK(first == stamp("one", "bar.png"));
  CHECK(first != stamp("two", "bar.svg"));
}

}  // namespace digitlab
