#include "plots/figures/overheads.h"

#include <algorithm>
#include <array>

#include "common/text/text_format.h"
#include "plots/phrases.h"

namespace digitlab {

void AddOverheadCurves(const ProblemResults& problem, LineChart& chart) {
  constexpr std::array kMuted = {"#666666", "#A8854F", "#6F94B8", "#9B7FA8"};
  for (std::size_t at = 0; const Measurement& startup : problem.batch->startup) {
    const Style style = {kMuted.at(at++ % kMuted.size())};
    Series reading{startup.name + " reading", "it only starts, and reads", style};
    reading.reference = true;
    for (const Measurement& row : problem.batch->reading) {
      if (row.name == startup.name)
        reading.readings.push_back({static_cast<double>(row.size), row.timing.median});
    }
    if (reading.readings.empty()) continue;
    chart.series.push_back(LevelLine(StartUpPhrase(startup), startup.timing.median,
                                     reading.readings.front().x, reading.readings.back().x));
    chart.series.back().note = "it does nothing";
    chart.series.back().style = style;
    chart.series.push_back(std::move(reading));
  }
}

void AddOverheadRows(const ProblemResults& problem, std::size_t size, RowChart& chart) {
  for (const Measurement& startup : problem.batch->startup) {
    for (const Measurement& reading : problem.batch->reading) {
      if (reading.name != startup.name || reading.size != size) continue;
      const double seconds = reading.timing.median;
      ChartRow row{"", ReadingPhrase(reading), FormatSeconds(seconds),
                   "start-up alone: " + FormatSeconds(startup.timing.median)};
      if (chart.axis.log) {
        row.dots = {{seconds, {"#999999", 6}, reading.timing.low, reading.timing.high}};
      } else {
        const double started = std::min(startup.timing.median, seconds);
        row.bars = {{0, started, "#666666"}, {started, seconds, "#BBBBBB"}};
      }
      chart.rows.push_back(std::move(row));
    }
  }
}

}  // namespace digitlab
