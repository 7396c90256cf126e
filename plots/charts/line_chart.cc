#include "plots/charts/line_chart.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "plots/charts/script.h"
#include "plots/charts/text.h"

namespace digitlab {
namespace {

constexpr double kLineChartHeight = 720;
constexpr double kKeyTextWidth = 340;
constexpr double kNarrowestKey = 170;  // So that a reader's own curve can be named.

// On logarithmic axes a curve that stops early goes by where it is heading, so that one that was
// stopped for being slow is named among the slow.
double EndHeight(const LineChart& chart, const Series& series, double right) {
  const Reading& last = series.readings.back();
  if (!chart.x.log || !chart.y.log || series.readings.size() < 2) return last.y;
  const Reading& before = series.readings[series.readings.size() - 2];
  const double slope = std::log(last.y / before.y) / std::log(last.x / before.x);
  return std::isfinite(slope) ? last.y * std::pow(right / last.x, slope) : last.y;
}

std::string KeyTitle(const Series& series) {
  if (series.label.empty()) return "notitle";
  std::vector<std::string> lines = Wrapped(series.label, kNameFont, kKeyTextWidth);
  for (std::string& line : lines) {
    line = (series.reference ? "plain(" : "name(") + QuotedInMarkup(line) + ")";
  }
  std::string title = "title " + absl::StrJoin(lines, R"(."\n".)");
  if (series.note.empty()) return title;
  return title + ".note(" + QuotedInMarkup(Shortened(series.note, kNoteFont, kKeyTextWidth)) + ")";
}

// As one outline, which gnuplot clips truly when the range cuts through it.
void PlotBand(Script& script, const Series& series, const AxisScript& x, const AxisScript& y) {
  if (series.readings.size() < 2 || series.readings.front().high <= 0) return;
  DataBlock band{series.label + ", round its spread", "x y"};
  for (const Reading& reading : series.readings) {
    band.rows.insert(band.rows.begin(), {x.Plotted(reading.x), y.Plotted(reading.low)});
    band.rows.push_back({x.Plotted(reading.x), y.Plotted(reading.high)});
  }
  script.Plot(absl::StrFormat("%s %swith filledcurves closed fc %s notitle", script.Data(band),
                              series.reference ? "" : "noautoscale ", Quoted(series.style.colour)));
}

void PlotSeries(Script& script, const Series& series, const AxisScript& x, const AxisScript& y) {
  const bool spread = series.readings.front().high > 0;
  DataBlock block{series.label, spread ? "x y low high" : "x y"};
  for (const Reading& at : series.readings) {
    block.rows.push_back({x.Plotted(at.x), y.Plotted(at.y), y.Plotted(at.low), y.Plotted(at.high)});
    if (!spread) block.rows.back().resize(2);
  }
  const std::string data = script.Data(block) + " using 1:2 with ";
  const std::string title = " \\\n    " + KeyTitle(series);
  const std::size_t count = series.readings.size();
  const double size = count == 1 ? 1.7 : count > 24 ? 0.9 : 1.1;
  const std::string style = MarkerWords(series.style, size) + " lw 3";
  const std::string colour = "lc " + Quoted(series.style.colour);
  if (series.reference) {
    // The key must tell a level limit from a bound that climbs.
    const bool level = series.readings.front().y == series.readings.back().y;
    script.Plot(data + "lines " + colour + (level ? " lw 2 dt 2" : " lw 2 dt 5") + title);
  } else if (series.markers || count == 1) {
    script.Plot(data + (series.line ? "linespoints " : "points ") + style + title);
  } else {
    // The key shows the marker all the same: an unnamed series may carry it.
    script.Plot(data + "lines " + colour + " lw 3 notitle");
    if (!series.label.empty()) script.Plot("keyentry with linespoints " + style + title);
  }
}

}  // namespace

Series LevelLine(const std::string& label, double y, double from, double to) {
  return {.label = label, .readings = {{from, y}, {to, y}}, .reference = true};
}

Figure MakeFigure(LineChart chart) {
  std::erase_if(chart.series, [](const Series& series) { return series.readings.empty(); });
  std::vector<double> xs;
  std::vector<double> ys;
  double key_width = kNarrowestKey;
  double entries = 1;  // One is spare, for a curve of the reader's.
  std::size_t entry_lines = 1;
  for (const Series& series : chart.series) {
    for (const Reading& reading : series.readings) {
      xs.push_back(reading.x);
      ys.push_back(reading.y);
    }
    if (series.label.empty()) continue;
    ++entries;
    key_width = std::max(
        {key_width, TextWidth(series.label, kNameFont), TextWidth(series.note, kNoteFont)});
    entry_lines = std::max(entry_lines, Wrapped(series.label, kNameFont, kKeyTextWidth).size() +
                                            (series.note.empty() ? 0 : 1));
  }
  if (!chart.plain_legend && !xs.empty()) {
    const double right = std::ranges::max(xs);
    std::ranges::stable_sort(
        chart.series, {}, [&](const Series& series) { return -EndHeight(chart, series, right); });
  }
  for (const Guide& guide : chart.guides) xs.push_back(guide.value);
  const AxisScript x("x", chart.x, xs);
  const AxisScript y("y", chart.y, ys);

  // The figure grows with its key, which gnuplot would otherwise cut short.
  const double spacing = static_cast<double>(entry_lines) + (entries <= 8 ? 0.7 : 0.4);
  const double height = std::max(kLineChartHeight, kChartFrameHeight + 23 * spacing * entries);
  Script script(chart.heading, height, true);
  script.Add(x.BeforePlot() + "\n" + y.BeforePlot());
  script.Add(absl::StrFormat(R"(set offsets graph %g, graph 0.02, graph 0.03, graph %g

set rmargin at screen %.3f
set key at graph 1.01, graph 1 left top reverse Left samplen 2 spacing %g
name(text) = '{/:Bold=21 '.text.'}'
plain(text) = '{/=19 '.text.'}'
note(text) = "\n{/=17 ".text.'}'
set style fill transparent solid 0.2 noborder
)",
                             chart.x.log ? 0.02 : 0, chart.y.log ? 0.03 : 0,
                             1 - (std::min(key_width, kKeyTextWidth) + 90) / kFigureWidth,
                             spacing));
  script.PlotGuides(chart.guides, x);
  for (const Series& series : chart.series) PlotBand(script, series, x, y);
  for (const Series& series : chart.series) PlotSeries(script, series, x, y);
  if (chart.series.empty()) script.PlotNothing();
  return script.Finish(x.AfterPlot() + y.AfterPlot());
}

}  // namespace digitlab
