#include "plots/figures/game_figures.h"

#include <algorithm>
#include <functional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/charts/line_chart.h"
#include "plots/charts/row_chart.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

const Style kWorstSeenMark = {"#222222", 6};
const Style kAdversaryMark = {"#222222", 2};
const Style kProvedMark = {"#222222", 11};

using QueryCount = std::function<std::optional<double>(const GameMeasurement& row)>;

Series CountsBySize(const ProblemResults& problem, const GameRows& sweep, const QueryCount& count) {
  Series series{.label = sweep.front()->name, .style = StyleOf(problem, sweep.front()->name)};
  for (const GameMeasurement* row : sweep) {
    const std::optional<double> queries = count(*row);
    if (queries > 0) series.readings.push_back({static_cast<double>(row->size), *queries});
  }
  return series;
}

// The sweeps of the strategies that have one, up to a size.
std::vector<GameRows> SweepsUpTo(const ProblemResults& problem, std::size_t largest) {
  std::vector<GameRows> sweeps;
  for (const ListedApproach& listed : problem.ladder) {
    GameRows sweep = GameSweep(problem, listed.name);
    std::erase_if(sweep, [&](const GameMeasurement* row) { return row->size > largest; });
    if (!sweep.empty()) sweeps.push_back(std::move(sweep));
  }
  return sweeps;
}

// Axes for queries against size, with the limit and the lower bound drawn in.
LineChart QueriesChart(const ProblemResults& problem, std::size_t largest, Heading heading) {
  if (problem.folder) {
    return {std::move(heading),
            {problem.size_name, Unit::kCount, true},
            {"queries", Unit::kCount, true}};
  }
  LineChart chart{std::move(heading), {problem.size_name + ", the secret's length"}, {"queries"}};
  // On so short an axis gnuplot would mark halves.
  if (largest <= 5) chart.x.ticks = {1, 2, 3, 4, 5};
  const int limit = problem.interactive->query_limit;
  chart.series.push_back(
      LevelLine(absl::StrCat("the limit, ", limit), limit, 1, static_cast<double>(largest)));
  Series bound{.label = "lower bound", .note = "on any worst case", .reference = true};
  for (std::size_t size = 1; size <= largest && LowerBoundAt(problem, size); ++size) {
    bound.readings.push_back({static_cast<double>(size), 1.0 * *LowerBoundAt(problem, size)});
    bound.label = absl::StrCat("lower bound, ", *LowerBoundAt(problem, size));
  }
  chart.series.push_back(std::move(bound));
  return chart;
}

std::size_t LargestSize(const ProblemResults& problem) {
  const std::vector<std::size_t> sizes = MeasuredSizes(problem);
  return sizes.empty() ? problem.statement_size : sizes.back();
}

// A strategy far past the limit leaves by the top, so that it does not flatten the rest. Its
// first reading is always in sight.
void CutOffOverruns(LineChart& chart, const ProblemResults& problem) {
  if (problem.folder) return;
  double highest = 1;
  double cut = 1.4 * problem.interactive->query_limit;
  for (const Series& series : chart.series) {
    if (!series.readings.empty()) cut = std::max(cut, 1.1 * series.readings.front().y);
    for (const Reading& reading : series.readings) highest = std::max(highest, reading.y);
  }
  chart.y.high = std::min(highest * 1.04, cut);
}

std::string AtSize(const ProblemResults& problem, const GameRows& sweep, std::size_t largest) {
  return sweep.back()->size == largest ? "" : " at " + SizePhrase(problem, sweep.back()->size);
}

std::vector<Guide> LimitGuides(const ProblemResults& problem, std::size_t size) {
  if (problem.folder) return {};
  const int limit = problem.interactive->query_limit;
  std::vector<Guide> guides = {{1.0 * limit, absl::StrCat("the limit, ", limit)}};
  if (const auto bound = LowerBoundAt(problem, size)) {
    guides.push_back({1.0 * *bound, absl::StrCat("lower bound, ", *bound)});
  }
  return guides;
}

// Named as in a table's columns, where "worst seen" leaves the adversary out.
std::string LongestGamePhrase(const GameMeasurement& row) {
  return (row.adversary ? "adversary " : "worst seen ") + CountPhrase(WorstOfAll(row));
}

std::string WorstNote(const ProblemResults& problem, const GameMeasurement& row) {
  if (problem.folder) return LongestGamePhrase(row);
  return LongestGamePhrase(row) +
         (row.proved_bound ? ", proved " + CountPhrase(row.proved_bound) : ", no proof");
}

// Even the adversary can miss a strategy's longest game, so a proof comes first.
int WorstCase(const GameMeasurement& row) { return row.proved_bound.value_or(WorstOfAll(row)); }

std::vector<Bar> Histogram(const GameMeasurement& row, const std::string& colour) {
  constexpr int kMostBins = 40;
  const int least = row.games.begin()->first;
  const int width = (row.games.rbegin()->first - least) / kMostBins + 1;
  std::map<int, double> bins;
  double tallest = 0;
  for (const auto& [queries, games] : row.games) {
    tallest = std::max(tallest, bins[queries - (queries - least) % width] += games);
  }
  std::vector<Bar> bars;
  bars.reserve(bins.size());
  for (const auto& [from, games] : bins) {
    bars.push_back({from - 0.5, from + width - 0.5, colour, games / tallest});
  }
  return bars;
}

}  // namespace

RowChart GameRankingChart(const ProblemResults& problem, std::size_t size, Heading heading) {
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ": queries to win";
  heading.subtitle = "Shorter is better. A bar is the mean; the marks are worst cases.";
  RowChart chart{heading, {"queries, the winning one included"}};
  chart.key = {{"worst seen", kWorstSeenMark},
               {"against the adversary", kAdversaryMark},
               {"proved bound", kProvedMark}};
  if (problem.folder) {
    chart.axis.label = "queries: the lines that a program prints";
    chart.key.resize(1);
  }
  chart.guides = LimitGuides(problem, size);
  for (const GameMeasurement* each : RightRows(RankGames(problem, size))) {
    ChartRow row{.label = each->name,
                 .value = "mean " + MeanPhrase(*each),
                 .note = WorstNote(problem, *each)};
    row.bars = {{0, MeanQueries(*each), StyleOf(problem, each->name).colour}};
    row.dots = {{1.0 * WorstSeen(*each), kWorstSeenMark}};
    if (each->adversary) row.dots.push_back({1.0 * *each->adversary, kAdversaryMark, 0, 0, 0.24});
    if (each->proved_bound)
      row.dots.push_back({1.0 * *each->proved_bound, kProvedMark, 0, 0, -0.24});
    chart.rows.push_back(std::move(row));
  }
  return chart;
}

Figure GameRankingFigure(const ProblemResults& problem, std::size_t size, Heading heading) {
  return MakeFigure(GameRankingChart(problem, size, std::move(heading)));
}

Figure MeanQueriesFigure(const ProblemResults& problem, Heading heading) {
  heading.title = problem.name + ": mean queries against " + problem.size_name;
  heading.subtitle = "Lower is better. Every strategy plays the same seeded secrets.";
  const std::size_t largest = LargestSize(problem);
  LineChart chart = QueriesChart(problem, largest, heading);
  for (const GameRows& sweep : SweepsUpTo(problem, largest)) {
    chart.series.push_back(CountsBySize(problem, sweep, MeanQueries));
    chart.series.back().note =
        "mean " + MeanPhrase(*sweep.back()) + AtSize(problem, sweep, largest);
  }
  CutOffOverruns(chart, problem);
  return MakeFigure(chart);
}

Figure WorstQueriesFigure(const ProblemResults& problem, Heading heading) {
  heading.title = problem.name + ": the worst case against " + problem.size_name;
  heading.subtitle =
      problem.folder ? "Lower is better. A marker is the worst seen, on any shape."
                     : "A line is a proved bound. A marker is the longest game that was played.";
  const std::size_t largest = LargestSize(problem);
  LineChart chart = QueriesChart(problem, largest, heading);
  for (const GameRows& sweep : SweepsUpTo(problem, largest)) {
    Series seen = CountsBySize(problem, sweep, WorstOfAll);
    Series proved = CountsBySize(problem, sweep, &GameMeasurement::proved_bound);
    seen.line = problem.folder;
    proved.markers = false;
    (proved.readings.empty() ? proved : seen).label.clear();
    seen.note = proved.note = sweep.back()->size == largest
                                  ? WorstNote(problem, *sweep.back())
                                  : "up to " + SizePhrase(problem, sweep.back()->size);
    chart.series.insert(chart.series.end(), {proved, seen});
  }
  CutOffOverruns(chart, problem);
  return MakeFigure(chart);
}

Figure SmallGamesFigure(const ProblemResults& problem, Heading heading) {
  heading.title = problem.name + ": the worst case on short secrets";
  heading.subtitle =
      "Lower is better. A line is a proved bound, or with no proof the longest game played.";
  LineChart chart = QueriesChart(problem, kSmallGameSize, heading);
  chart.y.log = true;
  chart.x.floor = 0.8;
  for (const GameRows& sweep : SweepsUpTo(problem, kSmallGameSize)) {
    const GameMeasurement& last = *sweep.back();
    chart.series.push_back(CountsBySize(problem, sweep, WorstCase));
    chart.series.back().note =
        (last.proved_bound ? "proved " + CountPhrase(last.proved_bound) : LongestGamePhrase(last)) +
        " at " + SizePhrase(problem, last.size);
  }
  CutOffOverruns(chart, problem);
  return MakeFigure(chart);
}

Figure DistributionFigure(const ProblemResults& problem, std::size_t size, Heading heading) {
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ": how long games last";
  heading.subtitle = "Further left is better. A taller column means more secrets, within its row.";
  RowChart chart{heading, {"queries, on a logarithmic axis", Unit::kCount, true}};
  chart.key = {{"against the adversary", kAdversaryMark}, {"proved bound", kProvedMark}};
  chart.guides = LimitGuides(problem, size);
  for (const GameMeasurement* each : RightRows(RankGames(problem, size))) {
    ChartRow row{each->name, Counted(GamesPlayed(*each), "secret"), "mean " + MeanPhrase(*each),
                 absl::StrCat(each->games.begin()->first, " to ", each->games.rbegin()->first),
                 Histogram(*each, StyleOf(problem, each->name).colour)};
    if (each->adversary) row.dots.push_back({1.0 * *each->adversary, kAdversaryMark, 0, 0, 0.1});
    if (each->proved_bound)
      row.dots.push_back({1.0 * *each->proved_bound, kProvedMark, 0, 0, -0.2});
    chart.rows.push_back(std::move(row));
  }
  return MakeFigure(chart);
}

Figure BitsLeftFigure(const ProblemResults& problem, std::size_t size, Heading heading) {
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ": uncertainty left";
  heading.subtitle = "Steeper is better: each bit halves the secrets that are still possible.";
  LineChart chart{heading, {"queries so far"}, {"mean bits left (an upper bound)"}};
  const int limit = problem.interactive->query_limit;
  chart.guides = {{1.0 * limit, absl::StrCat("the limit, ", limit)}};
  GameRows rows = RightRows(RankGames(problem, size));
  std::ranges::reverse(rows);
  chart.plain_legend = true;
  for (const GameMeasurement* row : rows) {
    if (row->bits_left.empty()) continue;
    Series series{.label = row->name, .style = StyleOf(problem, row->name), .markers = false};
    series.note = absl::StrFormat("%.2f bits a query", row->bits_left.front() / MeanQueries(*row));
    Series marks{.style = series.style, .line = false};
    for (std::size_t at = 0; at < row->bits_left.size(); ++at) {
      series.readings.push_back({static_cast<double>(at), row->bits_left[at]});
      if (at % 25 == 0) marks.readings.push_back(series.readings.back());
    }
    chart.series.insert(chart.series.end(), {series, marks});
  }
  return MakeFigure(chart);
}

}  // namespace digitlab
