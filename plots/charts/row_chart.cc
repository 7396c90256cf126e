#include "plots/charts/row_chart.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"
#include "plots/charts/script.h"
#include "plots/charts/text.h"

namespace digitlab {
namespace {

constexpr double kWidestRowName = 520;
constexpr double kWidestRowNote = 320;
constexpr Font kOnBarFont{18, "#FFFFFF", true};

std::vector<double> ValuesOf(const ChartRow& row) {
  std::vector<double> values = {0};
  for (const Bar& bar : row.bars) values.insert(values.end(), {bar.from, bar.to});
  for (const Dot& dot : row.dots) values.insert(values.end(), {dot.value, dot.low, dot.high});
  return values;
}

void Stagger(std::vector<Dot>& dots, const AxisScript& x) {
  std::ranges::stable_sort(dots, {}, &Dot::value);
  const auto apart = [&](const Dot& left, const Dot& right) {
    return x.Share(left.value, right.value) > 0.025;
  };
  for (auto first = dots.begin(); first != dots.end();) {
    const auto gap = std::adjacent_find(first, dots.end(), apart);
    const auto count = (gap == dots.end() ? gap : gap + 1) - first;
    const auto lanes = std::min<std::ptrdiff_t>(count, 3);
    for (std::ptrdiff_t at = 0; at < count; ++at) {
      first++->shift = 0.14 * static_cast<double>(2 * (at % lanes) - (lanes - 1));
    }
  }
}

// `where` is the clause's axes and alignment.
void PlotTexts(Script& script, const DataBlock& block, const std::string& where, const Font& font) {
  if (block.rows.empty()) return;
  script.Plot(absl::StrFormat("%s using 1:2:3 %s \\\n    %s notitle", script.Data(block), where,
                              FontWords(font)));
}

void PlotStretch(Script& script, const Band& band, const AxisScript& x) {
  const DataBlock ends{"a band", "x", {{x.Plotted(band.from)}, {x.Plotted(band.to)}}};
  script.Plot(script.Data(ends) +
              " using 1:(0):(1) axes x1y2 with filledcurves \\\n    fc '#555555' fs transparent "
              "solid 0.2 noborder notitle");
}

// A clause for each look of bar and of dot, and then the text on the bars.
void PlotMarks(Script& script, const std::vector<ChartRow>& rows, const AxisScript& x) {
  constexpr double kHalfBar = 0.3;
  constexpr double kFloor = 0.38;
  std::map<std::string, std::vector<std::vector<DataCell>>> bars;
  std::map<std::string, std::vector<std::vector<DataCell>>> dots;
  DataBlock texts{"on the bars", "x row text"};
  for (double place = 0; const ChartRow& row : rows) {
    for (const Bar& bar : row.bars) {
      const bool plain = bar.height == 0;
      bars["1:3:1:2:3:4 with boxxyerror lc " + Quoted(bar.colour)].push_back(
          {x.Plotted(bar.from), x.Plotted(bar.to),
           place + (plain ? -kHalfBar : kFloor - 2 * kFloor * bar.height),
           place + (plain ? kHalfBar : kFloor)});
      const double room = 0.6 * kFigureWidth * x.Share(bar.from, bar.to);
      if (bar.text.empty() || TextWidth(bar.text, kOnBarFont) > room) continue;
      texts.rows.push_back({x.Plotted((bar.from + bar.to) / 2), place, QuotedField(bar.text)});
    }
    for (const Dot& dot : row.dots) {
      const char* kind = dot.high > dot.low ? "1:2:3:4 with xerrorbars " : "1:2 with points ";
      dots[kind + MarkerWords(dot.style, 1.4) + " lw 2.5"].push_back(
          {x.Plotted(dot.value), place + dot.shift, x.Plotted(dot.low), x.Plotted(dot.high)});
    }
    ++place;
  }
  for (const auto& [look, cells] : bars) {
    script.Plot(script.Data({"bars", "from to top bottom", cells}) + " using " + look + " notitle");
  }
  for (const auto& [look, cells] : dots) {
    script.Plot(script.Data({"dots", "x row low high", cells}) + " using " + look + " notitle");
  }
  PlotTexts(script, texts, "with labels", kOnBarFont);
}

// Each row's name on the left, and its value on the right: in a column, or at the end of its bar.
void PlotRowTexts(Script& script, const std::vector<ChartRow>& rows, const AxisScript& x,
                  bool column, double row_height) {
  DataBlock names{"names", "x row text"};
  DataBlock subnames{"below the names", names.columns};
  DataBlock values{"values", names.columns};
  DataBlock notes{"below the values", names.columns};
  const double half_line = 11.5 / row_height;
  for (double place = 0; const ChartRow& row : rows) {
    const auto add = [&](DataBlock& above, DataBlock& below, double across,
                         const std::vector<std::string>& lines, const std::string& small) {
      const double count = lines.front().empty() ? 0 : static_cast<double>(lines.size());
      const double top = place - half_line * (small.empty() ? count - 1 : count);
      for (double line = 0; const std::string& text : lines) {
        if (count > 0)
          above.rows.push_back({across, top + 2 * half_line * line++, QuotedField(text)});
      }
      if (!small.empty())
        below.rows.push_back({across, top + 2 * half_line * count, QuotedField(small)});
    };
    add(names, subnames, 0, Wrapped(row.label, kNameFont, kWidestRowName), row.sublabel);
    add(values, notes, column ? 1 : x.Plotted(std::ranges::max(ValuesOf(row))), {row.value},
        row.note);
    ++place;
  }
  const std::string left = "axes x2y1 with labels right offset screen -0.012, 0";
  const std::string right =
      std::string(column ? "axes x2y1 " : "") + "with labels left offset screen 0.011, 0";
  PlotTexts(script, names, left, kNameFont);
  PlotTexts(script, subnames, left, kNoteFont);
  PlotTexts(script, values, right, kValueFont);
  PlotTexts(script, notes, right, kNoteFont);
}

// In pixels: what the text round the plot takes.
struct RowRoom {
  double left = 0;
  double right = 30;
  double row_height = 40;
};

RowRoom MakeRoom(RowChart& chart) {
  const auto fit = [](std::string& text, const Font& font) {
    text = Shortened(text, font, kWidestRowNote);
    return TextWidth(text, font);
  };
  RowRoom room;
  room.row_height = std::clamp(480.0 / static_cast<double>(chart.rows.size()), 40.0, 96.0);
  for (ChartRow& row : chart.rows) {
    const std::vector<std::string> name = Wrapped(row.label, kNameFont, kWidestRowName);
    for (const std::string& line : name)
      room.left = std::max(room.left, TextWidth(line, kNameFont));
    room.left = std::max(room.left, fit(row.sublabel, kNoteFont));
    room.right = std::max({room.right, fit(row.value, kValueFont), fit(row.note, kNoteFont)});
    const std::size_t lines = std::max<std::size_t>(name.size() + (row.sublabel.empty() ? 0 : 1),
                                                    row.note.empty() && row.dots.empty() ? 1 : 2);
    room.row_height = std::max(room.row_height, 23.0 * static_cast<double>(lines) + 10);
  }
  room.left += 44;
  room.right += 42;
  return room;
}

// How many lines the key takes across the page. gnuplot sizes its columns by their characters.
double KeyLines(const std::vector<KeyEntry>& key) {
  std::size_t longest = 0;
  for (const KeyEntry& entry : key) longest = std::max(longest, DisplayWidth(entry.label));
  const double columns =
      std::floor((kFigureWidth - 40) / (11.5 * static_cast<double>(longest) + 70));
  return std::ceil(static_cast<double>(key.size()) / std::max(columns, 1.0));
}

void PlotKey(Script& script, const std::vector<KeyEntry>& key) {
  if (key.empty()) return;
  script.Add(absl::StrFormat(
      "set key at screen 0.015, %.4f left top vertical maxrows %g reverse Left samplen 1 \\\n"
      "  spacing 1.1 %s\n",
      script.FromTop(98), KeyLines(key), FontWords(kTickFont)));
  for (const auto& [label, style] : key) {
    const std::string look = style.marker == kNoMarker
                                 ? "boxes lc " + Quoted(style.colour)
                                 : "points " + MarkerWords(style, 1.3) + " lw 2.5";
    script.Plot("keyentry with " + look + " title " + Quoted(label));
  }
}

}  // namespace

Figure MakeFigure(RowChart chart) {
  if (chart.rows.empty()) chart.rows.emplace_back();
  std::vector<double> values;
  for (const ChartRow& row : chart.rows) {
    for (const double value : ValuesOf(row)) values.push_back(value);
  }
  for (const Guide& guide : chart.guides) values.push_back(guide.value);
  if (chart.band) values.insert(values.end(), {chart.band->from, chart.band->to});
  const AxisScript x("x", chart.axis, values);
  if (chart.stagger) {
    for (ChartRow& row : chart.rows) Stagger(row.dots, x);
  }

  const RowRoom room = MakeRoom(chart);
  const auto rows = static_cast<double>(chart.rows.size());
  const double guide_lines = std::min(2.0, static_cast<double>(chart.guides.size()));
  const double top = 108 + 32 * KeyLines(chart.key) + 22 * guide_lines;
  Script script(chart.heading, top + rows * room.row_height + 116, false);
  script.Add(x.BeforePlot());
  script.Add(absl::StrFormat(R"(set offsets graph %g, graph 0.03, 0, 0
set yrange [%g:-0.5]; unset ytics  # The top row is 0.

set lmargin at screen %.3f; set rmargin at screen %.3f; set tmargin at screen %.4f
set style fill solid; set errorbars 0
)",
                             chart.axis.log ? 0.03 : 0, rows - 0.5, room.left / kFigureWidth,
                             1 - room.right / kFigureWidth, script.FromTop(top)));
  // Plain bars carry their values at their ends. Otherwise stripes lead the eye to a column.
  const bool column = chart.axis.log || !chart.guides.empty();
  if (column) {
    script.Add(absl::StrFormat(
        "set for [row=0:%g:2] object row+1 rectangle from graph 0, first row-0.5 \\\n"
        "  to graph 1, first row+0.5 behind fc '#F5F5F5' fs solid noborder\n",
        rows - 1));
  }
  if (chart.band) PlotStretch(script, *chart.band, x);
  script.PlotGuides(chart.guides, x);
  PlotMarks(script, chart.rows, x);
  PlotRowTexts(script, chart.rows, x, column, room.row_height);
  if (std::ranges::none_of(values, [](double value) { return value > 0; })) script.PlotNothing();
  PlotKey(script, chart.key);
  return script.Finish(x.AfterPlot());
}

}  // namespace digitlab
