#include "plots/charts/line_chart.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "plots/charts/canvas.h"

namespace digitlab {
namespace {

constexpr double kLineChartHeight = 720;
constexpr double kLegendIndent = 52;  // From the plot to the names: a leader and a marker.
constexpr double kAtTheEdge = 0.95;
constexpr double kWidestLegendText = 300;

double LegendExtent(const Series& series) {
  if (series.label.empty()) return 0;
  return series.note.empty() ? 30 : 50;
}

const Font& LabelFont(const Series& series) { return series.reference ? kTickFont : kNameFont; }

void DrawSeries(Canvas& canvas, const Series& series, const std::string& data) {
  const std::string colour = "lc rgb " + Quoted(series.style.colour);
  const bool curve = series.line && series.readings.size() > 1;
  if (series.reference) {
    canvas.Plot(absl::StrFormat("%s using 1:2 with lines %s lw 2 dt 2", data, colour));
    return;
  }
  if (curve) canvas.Plot(absl::StrFormat("%s using 1:2 with lines %s lw 3", data, colour));
  if (series.markers) {
    const double size = series.readings.size() == 1 ? 2.6 : series.readings.size() > 24 ? 1.2 : 1.5;
    canvas.Plot(data + " using 1:2 with points " + PointStyle(series.style, size));
  }
}

// The bands go first, so that none lies over a line.
void DrawAllSeries(Canvas& canvas, const LineChart& chart) {
  std::vector<std::string> blocks;
  for (const Series& series : chart.series) {
    const bool band = series.readings.size() > 1 && series.readings.front().high > 0;
    std::vector<std::vector<double>> rows;
    for (const Reading& reading : series.readings) {
      rows.push_back({reading.x, reading.y, reading.low, reading.high});
      if (!band) rows.back().resize(2);
    }
    blocks.push_back(canvas.Data(series.label, band ? "x y low high" : "x y", rows));
    if (!band) continue;
    canvas.Plot(absl::StrFormat(
        "%s using 1:3:4 with filledcurves fc rgb %s fs transparent solid 0.2 noborder",
        blocks.back(), Quoted(series.style.colour)));
  }
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    DrawSeries(canvas, chart.series[at], blocks[at]);
  }
}

// How far up the plot a name belongs. On logarithmic axes a curve that stops early goes by where
// it is heading, so that one that was stopped for being slow is named among the slow.
double LegendHeight(const Series& series, const Scale& x, const Scale& y) {
  const Reading& last = series.readings.back();
  if (!x.Log() || !y.Log() || series.readings.size() < 2) return y.Fraction(last.y);
  const Reading& before = series.readings[series.readings.size() - 2];
  const double slope = std::log(last.y / before.y) / std::log(last.x / before.x);
  if (!std::isfinite(slope) || x.Fraction(last.x) > kAtTheEdge) return y.Fraction(last.y);
  return y.Fraction(last.y * std::pow(x.High() / last.x, slope));
}

void DrawLegend(Canvas& canvas, const LineChart& chart, const Area& plot, const Scale& x,
                const Scale& y) {
  std::vector<const Series*> named;
  std::vector<Pixel> ends;
  std::vector<Slot> slots;
  for (const Series& series : chart.series) {
    if (series.label.empty()) continue;
    named.push_back(&series);
    ends.push_back({plot.left + x.Fraction(series.readings.back().x) * plot.Width(),
                    plot.bottom - y.Fraction(series.readings.back().y) * plot.Height()});
    // It is the label, not the note, that should be level with the end.
    const double height = chart.plain_legend ? 1 : LegendHeight(series, x, y);
    slots.push_back({plot.bottom - height * plot.Height() + (series.note.empty() ? 0 : 10),
                     LegendExtent(series)});
  }
  SpreadOut(slots, plot.top - 12, plot.bottom + 6);

  for (std::size_t at = 0; at < named.size(); ++at) {
    const Series& series = *named[at];
    const double level = slots[at].centre - (series.note.empty() ? 0 : 10);
    const std::string leader = "lw 1.2 dt 3 lc rgb " + Quoted(series.style.colour);
    const bool reaches_edge =
        !chart.plain_legend && x.Fraction(series.readings.back().x) > kAtTheEdge;
    const bool lone_point = series.readings.size() == 1 && !series.line;
    const double last = series.readings.back().y;
    if ((reaches_edge || lone_point) && last >= y.Low() && last <= y.High()) {
      const Pixel bend = {std::max(ends[at].x, lone_point ? plot.right - 20 : 0), ends[at].y};
      canvas.Line(ends[at], bend, leader);
      canvas.Line(bend, {plot.right + 24, level}, leader);
    }
    if (!series.reference) canvas.Marker({plot.right + 34, level}, series.style);
    const double left = plot.right + (series.reference ? 28 : kLegendIndent);
    canvas.Text({left, level}, series.label, LabelFont(series));
    canvas.Text({left, level + 22}, series.note, kNoteFont);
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
  double legend_width = 0;
  double legend_height = 0;
  for (Series& series : chart.series) {
    series.label = Shortened(series.label, LabelFont(series), kWidestLegendText);
    series.note = Shortened(series.note, kNoteFont, kWidestLegendText);
    legend_width = std::max({legend_width, TextWidth(series.label, LabelFont(series)),
                             TextWidth(series.note, kNoteFont)});
    legend_height += LegendExtent(series);
    for (const Reading& reading : series.readings) {
      xs.push_back(reading.x);
      ys.push_back(reading.y);
    }
  }
  for (const Guide& guide : chart.guides) xs.push_back(guide.value);

  Area plot;
  plot.top = kBelowHeading + (chart.guides.empty() ? 14 : kGuideLabelHeight + 6);
  plot.bottom = std::max(kLineChartHeight - kBelowPlot, plot.top + legend_height);
  plot.right = kFigureWidth - kPageMargin - legend_width - kLegendIndent;
  const Scale y(chart.y, ys, plot.Height(), false);
  for (const Tick& tick : y.Ticks())
    plot.left = std::max(plot.left, TextWidth(tick.text, kTickFont));
  plot.left += kPageMargin + 44;
  const Scale x(chart.x, xs, plot.Width(), true);

  Canvas canvas(chart.heading, plot.bottom + kBelowPlot, plot);
  canvas.SetX(x, chart.x.label, chart.guides);
  canvas.SetY(y, chart.y.label);
  DrawLegend(canvas, chart, plot, x, y);
  DrawAllSeries(canvas, chart);
  return canvas.Finish();
}

}  // namespace digitlab
