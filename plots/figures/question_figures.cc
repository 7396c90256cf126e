#include "plots/figures/question_figures.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/text/text_format.h"
#include "plots/charts/line_chart.h"
#include "plots/charts/row_chart.h"
#include "plots/growth.h"
#include "plots/phrases.h"
#include "plots/tables/why_text.h"

namespace digitlab {

Figure CountsFigure(const ProblemResults& problem, std::size_t size, Heading heading) {
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ": what one solve does";
  heading.subtitle =
      "Further left is fewer. The axis is logarithmic: equal steps are equal ratios.";
  if (problem.folder) heading.subtitle += " Start-up and reading count too.";
  heading.footer = kCountsAreModelled;
  RowChart chart{heading, {"count for one solve", Unit::kCount, true}};
  chart.stagger = true;
  for (const CountKind& kind : CountKindsOf(problem))
    chart.key.push_back({kind.name, StyleAt(chart.key.size())});
  for (const Scope scope : {Scope::kSolve, Scope::kText, Scope::kProcess}) {
    for (const Measurement* each : CountedRows(problem, size, scope)) {
      ChartRow row{each->name, scope == Scope::kText ? ScopePhrase(scope) : "",
                   FormatSeconds(each->timing.median)};
      for (std::size_t at = 0; at < kCountKinds.size(); ++at) {
        const auto count = static_cast<double>((*each->counts).*kCountKinds.at(at).count);
        if (count > 0) row.dots.push_back({count, StyleAt(at)});
      }
      chart.rows.push_back(std::move(row));
    }
  }
  return MakeFigure(std::move(chart));
}

std::optional<Figure> BuildsFigure(const ProblemResults& problem, Heading heading) {
  // At the largest size that each source reached.
  std::map<std::string, const Measurement*> firsts;
  for (const Measurement& row : problem.batch->measurements) {
    const Measurement*& first = firsts[BareName(row)];
    if (row.failure.empty() && (first == nullptr || row.size > first->size)) first = &row;
  }
  heading.title = problem.name + ": what the way of building changes";
  heading.subtitle =
      "Left of 1× is faster than the first build of the same source. A grey bar is a tie.";
  RowChart chart{heading, {"time, over that of the first build", Unit::kRatio, true}};
  chart.guides = {{1, "no change"}};
  for (const Measurement& row : problem.batch->measurements) {
    const Measurement* first = firsts.at(BareName(row));
    if (!row.failure.empty() || row.size != first->size || row.name == first->name) continue;
    const double ratio = row.timing.median / first->timing.median;
    const Style style =
        Tied(row.timing, first->timing) ? Style{kUnchangedColour} : StyleOf(problem, row.name);
    const std::string against =
        first->recipe.suffix.empty() ? " the usual build" : first->recipe.suffix;
    chart.rows.push_back({row.name,
                          "against" + against + ", " + AtSizePhrase(problem, row.size),
                          FineRatioPhrase(ratio),
                          VersusPhrase(row.timing, first->timing),
                          {{std::min(ratio, 1.0), std::max(ratio, 1.0), style.colour}}});
  }
  if (chart.rows.empty()) return std::nullopt;
  chart.band = {1 / kTiedRatio, kTiedRatio};
  return MakeFigure(std::move(chart));
}

Figure PredictionFigure(const ProblemResults& problem, std::size_t size, Heading heading) {
  const auto target = static_cast<double>(size);
  heading.title = problem.name + ": a prediction for " + SizePhrase(problem, size);
  heading.subtitle =
      "Solid lines were measured. Dashed lines are predicted, by the law that fits best.";
  LineChart chart{heading,
                  {problem.size_name, Unit::kCount, true},
                  problem.batch ? Axis{"time for one input", Unit::kSeconds, true}
                                : Axis{"mean queries", Unit::kCount, true}};
  for (const Forecast& forecast : Forecasts(problem)) {
    Series measured{forecast.name + ThreadsMark(problem, forecast.name),
                    "grows like " + forecast.law, StyleOf(problem, forecast.name)};
    for (const auto& [at, amount] : forecast.measured) measured.readings.push_back({at, amount});
    Series predicted{.style = measured.style, .reference = true};
    const double from = forecast.measured.back().size;
    for (int step = 0; step <= 20 && from < target; ++step) {
      const double at = from * std::pow(target / from, step / 20.0);
      if (problem.folder && forecast.At(at) > kBeyondAnyWait) break;
      predicted.readings.push_back({at, forecast.At(at)});
    }
    chart.series.push_back(std::move(measured));
    chart.series.push_back(std::move(predicted));
  }
  return MakeFigure(std::move(chart));
}

}  // namespace digitlab
