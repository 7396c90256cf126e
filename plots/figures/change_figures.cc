#include "plots/figures/change_figures.h"

#include <algorithm>
#include <functional>
#include <tuple>

#include "absl/strings/str_format.h"
#include "plots/charts/line_chart.h"
#include "plots/charts/row_chart.h"
#include "plots/figures/time_figures.h"
#include "plots/phrases.h"
#include "plots/tables/change_text.h"

namespace digitlab {
namespace {

constexpr std::size_t kMostOverlaid = 6;

Axis AmountAxis(const ProblemResults& problem) {
  return problem.batch ? Axis{TimeAxisLabel(problem), Unit::kSeconds, true}
                       : Axis{"mean queries", Unit::kCount, true};
}

Axis RatioAxis(const ProblemResults& problem) {
  return {problem.batch ? "B's time over A's" : "B's mean queries over A's", Unit::kRatio, true};
}

Heading ChangeHeading(const Changes& changes, const std::string& name, const std::string& title,
                      const std::string& how_to_read) {
  return {changes.problem.name + "-" + name,
          changes.problem.name + title,
          how_to_read,
          changes.both.empty() ? "" : "Both: " + changes.both,
          {"A is " + changes.before, "B is " + changes.after}};
}

Figure RatioRows(const Changes& changes) {
  const ProblemResults& problem = changes.problem;
  RowChart chart{
      ChangeHeading(
          changes, "ratio",
          " " + AtSizePhrase(problem, changes.rows.front().size) + ": B against A",
          "Left of 1×, B is better. A bar in colour is a change that is beyond the noise."),
      RatioAxis(problem)};
  chart.guides = {{1, "no change"}};
  const RatioRange noise = NarrowestNoise(changes).begin()->second;
  if (problem.batch) chart.band = {noise.least, noise.most};
  for (const Change& row : changes.rows) {
    const auto [from, to] = std::minmax({row.Ratio(), 1.0});
    chart.rows.push_back(
        {row.name,
         AmountPhrase(changes, row.before) + " → " + AmountPhrase(changes, row.after),
         FineRatioPhrase(row.Ratio()),
         ChangePhrase(changes, {row}),
         {{from, to, row.differs ? StyleOf(problem, row.name).colour : kUnchangedColour}}});
  }
  return MakeFigure(std::move(chart));
}

Figure OverlaidRows(const Changes& changes) {
  const ProblemResults& problem = changes.problem;
  RowChart chart{
      ChangeHeading(
          changes, "overlay",
          " " + AtSizePhrase(problem, changes.rows.front().size) + ": both runs",
          "Further left is better. The axis is logarithmic: equal steps are equal ratios."),
      AmountAxis(problem)};
  chart.key = {{"A", {kUnchangedColour, 6}}, {"B", StyleAt(1)}};
  for (const Change& row : changes.rows) {
    chart.rows.push_back(
        {row.name,
         "",
         AmountPhrase(changes, row.before) + " → " + AmountPhrase(changes, row.after),
         ChangePhrase(changes, {row}),
         {},
         {{row.before.middle, chart.key[0].style, row.before.low, row.before.high, -0.15},
          {row.after.middle, chart.key[1].style, row.after.low, row.after.high, 0.15}}});
  }
  return MakeFigure(std::move(chart));
}

Series CurveOf(const Changes& changes, const std::vector<Change>& rows, auto value) {
  Series series{rows.front().name, ChangePhrase(changes, rows),
                StyleOf(changes.problem, rows.front().name)};
  for (const Change& row : rows)
    series.readings.push_back({static_cast<double>(row.size), value(row)});
  return series;
}

Figure RatioCurves(const Changes& changes) {
  const ProblemResults& problem = changes.problem;
  LineChart chart{
      ChangeHeading(changes, "ratio", ": B against A, at every size",
                    "Below 1×, B is better. A marker shows a change that is beyond the noise."),
      {problem.size_name, Unit::kCount, true},
      RatioAxis(problem)};
  for (const std::vector<Change>& rows : ByApproach(changes)) {
    Series curve = CurveOf(changes, rows, [](const Change& row) { return row.Ratio(); });
    curve.markers = false;
    Series beyond{.style = curve.style, .line = false};
    for (std::size_t at = 0; at < rows.size(); ++at) {
      if (rows[at].differs) beyond.readings.push_back(curve.readings[at]);
    }
    chart.series.insert(chart.series.end(), {curve, beyond});
  }
  Series level{.label = "no change",
               .note = problem.batch ? "its band is the noise" : "",
               .reference = true};
  for (const auto& [size, range] : NarrowestNoise(changes))
    level.readings.push_back({static_cast<double>(size), 1, range.least, range.most});
  chart.series.push_back(level);
  return MakeFigure(std::move(chart));
}

// All the curves at once would hide each other, on an axis too long to show a change.
std::vector<std::vector<Change>> WorthOverlaying(const Changes& changes) {
  std::vector<std::vector<Change>> shown = ByApproach(changes);
  const auto narrow_to = [&](auto wanted) {
    if (std::ranges::any_of(shown, wanted)) std::erase_if(shown, std::not_fn(wanted));
  };
  narrow_to(
      [](const std::vector<Change>& rows) { return std::ranges::any_of(rows, &Change::differs); });
  if (shown.size() <= kMostOverlaid) return shown;
  narrow_to([&](const std::vector<Change>& rows) {
    return std::ranges::find(changes.problem.ladder, rows.front().name, &ListedApproach::name)
        ->core;
  });
  return shown;
}

Figure OverlaidCurves(const Changes& changes) {
  const ProblemResults& problem = changes.problem;
  LineChart chart{ChangeHeading(changes, "overlay", ": A dashed, and B solid",
                                "Lower is better, and the gap is shaded."),
                  {problem.size_name, Unit::kCount, true},
                  AmountAxis(problem)};
  const std::vector<std::vector<Change>> shown = WorthOverlaying(changes);
  if (const std::size_t all = ByApproach(changes).size(); shown.size() < all)
    chart.heading.subtitle += absl::StrFormat(
        " It shows %d of %d; the figure of ratios has them all.", shown.size(), all);
  for (const std::vector<Change>& rows : shown) {
    Series after = CurveOf(changes, rows, [](const Change& row) { return row.after.middle; });
    Series before{.style = after.style, .reference = true};
    for (std::size_t at = 0; at < rows.size(); ++at) {
      Reading& reading = after.readings[at];
      before.readings.push_back({reading.x, rows[at].before.middle});
      std::tie(reading.low, reading.high) = std::minmax(reading.y, rows[at].before.middle);
    }
    chart.series.insert(chart.series.end(), {before, after});
  }
  return MakeFigure(std::move(chart));
}

}  // namespace

std::vector<Figure> ChangeFigures(const Changes& changes) {
  if (changes.rows.empty()) return {};
  const auto [first, last] = std::ranges::minmax(changes.rows, {}, &Change::size);
  if (first.size == last.size) return {RatioRows(changes), OverlaidRows(changes)};
  return {RatioCurves(changes), OverlaidCurves(changes)};
}

}  // namespace digitlab
