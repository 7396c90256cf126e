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
constexpr double kKeyTextWidth = 380;
constexpr double kPhoneKeyTextWidth = kPhoneFigureWidth - 90;
constexpr double kKeyLine = 23;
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

std::string KeyTitle(const Series& series, double width) {
  if (series.label.empty()) return "notitle";
  std::vector<std::string> lines = Wrapped(series.label, kNameFont, width);
  for (std::string& line : lines) {
    line = (series.reference ? "plain(" : "name(") + QuotedInMarkup(line) + ")";
  }
  std::string title = "title " + absl::StrJoin(lines, R"(."\n".)");
  if (series.note.empty()) return title;
  return title + ".note(" + QuotedInMarkup(Shortened(series.note, kNoteFont, width)) + ")";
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

void PlotSeries(Script& script, const Series& series, const AxisScript& x, const AxisScript& y,
                double key_width) {
  const bool spread = series.readings.front().high > 0;
  DataBlock block{series.label, spread ? "x y low high" : "x y"};
  for (const Reading& at : series.readings) {
    block.rows.push_back({x.Plotted(at.x), y.Plotted(at.y), y.Plotted(at.low), y.Plotted(at.high)});
    if (!spread) block.rows.back().resize(2);
  }
  const std::string data = script.Data(block) + " using 1:2 with ";
  const std::string title = " \\\n    " + KeyTitle(series, key_width);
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

struct KeySize {
  double entries = 0;
  double lines = 1;  // Of the tallest entry.
  double width = kNarrowestKey;
};

KeySize MeasureKey(const LineChart& chart, double widest) {
  KeySize key;
  for (const Series& series : chart.series) {
    if (series.label.empty()) continue;
    ++key.entries;
    key.width = std::max(
        {key.width, TextWidth(series.label, kNameFont), TextWidth(series.note, kNoteFont)});
    const std::size_t lines =
        Wrapped(series.label, kNameFont, widest).size() + (series.note.empty() ? 0 : 1);
    key.lines = std::max(key.lines, static_cast<double>(lines));
  }
  key.width = std::min(key.width, widest);
  return key;
}

// `key` is the gnuplot commands that place the key.
Figure DrawLines(const LineChart& chart, Script script, const std::string& key, double key_width) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Series& series : chart.series) {
    for (const Reading& reading : series.readings) {
      xs.push_back(reading.x);
      ys.push_back(reading.y);
    }
  }
  for (const Guide& guide : chart.guides) xs.push_back(guide.value);
  const AxisScript x("x", chart.x, xs);
  const AxisScript y("y", chart.y, ys);
  script.Add(x.BeforePlot() + "\n" + y.BeforePlot());
  script.Add(absl::StrFormat(R"(set offsets graph %g, graph 0.02, graph 0.03, graph %g

%s
name(text) = '{/:Bold=21 '.text.'}'
plain(text) = '{/=19 '.text.'}'
note(text) = "\n{/=17 ".text.'}'
set style fill transparent solid 0.2 noborder
)",
                             chart.x.log ? 0.02 : 0, chart.y.log ? 0.03 : 0, key));
  script.PlotGuides(chart.guides, x);
  for (const Series& series : chart.series) PlotBand(script, series, x, y);
  for (const Series& series : chart.series) PlotSeries(script, series, x, y, key_width);
  if (chart.series.empty()) script.PlotNothing();
  return script.Finish(x.AfterPlot() + y.AfterPlot());
}

Figure WithKeyBeside(const LineChart& chart) {
  KeySize key = MeasureKey(chart, kKeyTextWidth);
  ++key.entries;  // One is spare, for a curve of the reader's.
  const double spacing = key.lines + (key.entries <= 8 ? 0.7 : 0.4);
  // The figure grows with its key, which gnuplot would otherwise cut short.
  const double height =
      std::max(kLineChartHeight, kChartFrameHeight + kKeyLine * spacing * key.entries);
  const std::string place = absl::StrFormat(
      "set rmargin at screen %.3f\n"
      "set key at graph 1.01, graph 1 left top reverse Left samplen 2 spacing %g",
      1 - (key.width + 90) / kFigureWidth, spacing);
  return DrawLines(chart, Script(chart.heading, height, true), place, kKeyTextWidth);
}

Figure WithKeyBelow(LineChart chart) {
  constexpr double kAxisDown = 500;
  constexpr double kKeyDown = kAxisDown + 80;
  chart.heading.name += "-phone";
  const KeySize key = MeasureKey(chart, kPhoneKeyTextWidth);
  const double spacing = key.lines + 0.2;
  const Script script(chart.heading, kKeyDown + kKeyLine * spacing * key.entries + 45, true,
                      kPhoneFigureWidth);
  // A vertical key would start a new column where it outgrew the plot.
  const std::string place = absl::StrFormat(
      "set rmargin at screen 0.96; set bmargin at screen %.4f\n"
      "set key at screen 0.01, screen %.4f left top horizontal maxcols 1 \\\n"
      "  reverse Left samplen 2 spacing %g",
      script.FromTop(kAxisDown), script.FromTop(kKeyDown), spacing);
  return DrawLines(chart, script, place, kPhoneKeyTextWidth);
}

}  // namespace

Series LevelLine(const std::string& label, double y, double from, double to) {
  return {.label = label, .readings = {{from, y}, {to, y}}, .reference = true};
}

Figure MakeFigure(LineChart chart) {
  std::erase_if(chart.series, [](const Series& series) { return series.readings.empty(); });
  if (!chart.plain_legend) {
    double right = 0;
    for (const Series& series : chart.series) {
      right = std::max(right, std::ranges::max(series.readings, {}, &Reading::x).x);
    }
    std::ranges::stable_sort(
        chart.series, {}, [&](const Series& series) { return -EndHeight(chart, series, right); });
  }
  Figure figure = WithKeyBeside(chart);
  figure.for_phones.push_back(WithKeyBelow(std::move(chart)));
  return figure;
}

}  // namespace digitlab
