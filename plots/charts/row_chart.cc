#include "plots/charts/row_chart.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "absl/strings/str_format.h"
#include "plots/charts/canvas.h"

namespace digitlab {
namespace {

constexpr double kWidestRowText = 320;
constexpr double kKeyLineHeight = 32;
constexpr double kKeyIndent = 26;
constexpr Font kOnBarFont{18, "#FFFFFF", true};

// Where each entry of the key starts, in lines across the page.
std::vector<Pixel> PlaceKey(const std::vector<KeyEntry>& key) {
  std::vector<Pixel> places;
  Pixel next = {kPageMargin, kBelowHeading + kKeyLineHeight / 2};
  for (const KeyEntry& entry : key) {
    const double width = kKeyIndent + TextWidth(entry.label, kTickFont);
    if (next.x + width > kFigureWidth - kPageMargin) next = {kPageMargin, next.y + kKeyLineHeight};
    places.push_back(next);
    next.x += width + 28;
  }
  return places;
}

void DrawKey(Canvas& canvas, const std::vector<KeyEntry>& key, const std::vector<Pixel>& places) {
  for (std::size_t at = 0; at < key.size(); ++at) {
    const auto [x, y] = places[at];
    if (key[at].style.marker == kNoMarker) {
      canvas.Box({x, y - 9, x + 18, y + 9}, key[at].style.colour);
    } else {
      canvas.Marker({x + 9, y}, key[at].style);
    }
    canvas.Text({x + kKeyIndent, y}, key[at].label, kTickFont);
  }
}

// A line of text, with a smaller one below it if there is one.
void WritePair(Canvas& canvas, Pixel at, const std::string& text, const Font& font,
               const std::string& below, Anchor anchor) {
  canvas.Text({at.x, at.y - (below.empty() ? 0 : 11)}, text, font, anchor);
  canvas.Text({at.x, at.y + (text.empty() ? 0 : 12)}, below, kNoteFont, anchor);
}

void DrawBars(Canvas& canvas, const ChartRow& row, double place) {
  constexpr double kHalfBar = 0.3;
  constexpr double kFloor = 0.38;
  std::map<std::string, std::vector<std::vector<double>>> boxes_by_colour;
  for (const Bar& bar : row.bars) {
    const bool plain = bar.height == 0;
    boxes_by_colour[bar.colour].push_back(
        {bar.from, bar.to, place + (plain ? -kHalfBar : kFloor - 2 * kFloor * bar.height),
         place + (plain ? kHalfBar : kFloor)});
  }
  for (const auto& [colour, boxes] : boxes_by_colour) {
    canvas.Plot(absl::StrFormat(
        "%1$s using 1:3:1:2:3:4 with boxxyerror lc rgb %2$s fs solid border lc rgb %2$s",
        canvas.Data(row.label, "from to top bottom", boxes), Quoted(colour)));
  }
}

void DrawDots(Canvas& canvas, const ChartRow& row, double place) {
  for (const Dot& dot : row.dots) {
    const std::string data = canvas.Data(row.label, "value row low high",
                                         {{dot.value, place + dot.shift, dot.low, dot.high}});
    if (dot.high > dot.low) {
      canvas.Plot(absl::StrFormat("%s using 3:2:($4-$3):(0) with vectors nohead lc rgb %s lw 2.5",
                                  data, Quoted(dot.style.colour)));
    }
    if (dot.style.marker == kNoMarker) continue;
    canvas.Plot(data + " using 1:2 with points " + PointStyle(dot.style, 2.1));
  }
}

std::vector<double> ValuesOf(const ChartRow& row) {
  std::vector<double> values;
  for (const Bar& bar : row.bars) values.insert(values.end(), {bar.from, bar.to});
  for (const Dot& dot : row.dots) values.insert(values.end(), {dot.value, dot.low, dot.high});
  return values;
}

void Stagger(std::vector<Dot>& dots, const Scale& scale) {
  constexpr double kTouching = 0.025;  // Of the axis.
  std::ranges::stable_sort(dots, {}, &Dot::value);
  const auto apart = [&](const Dot& left, const Dot& right) {
    return scale.Fraction(right.value) - scale.Fraction(left.value) > kTouching;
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

// Cuts the text that is too long, and leaves the rest of the page to the plot.
Area MakeRoomForText(RowChart& chart) {
  const auto fit = [](std::string& text, const Font& font) {
    text = Shortened(text, font, kWidestRowText);
    return TextWidth(text, font);
  };
  double left = 0;
  double right = 30;
  for (ChartRow& row : chart.rows) {
    left = std::max({left, fit(row.label, kNameFont), fit(row.sublabel, kNoteFont)});
    right = std::max({right, fit(row.value, kValueFont), fit(row.note, kNoteFont)});
  }
  for (KeyEntry& entry : chart.key) fit(entry.label, kTickFont);
  return {.left = kPageMargin + left + 16, .right = kFigureWidth - kPageMargin - right - 14};
}

}  // namespace

Figure MakeFigure(RowChart chart) {
  if (chart.rows.empty()) chart.rows.emplace_back();
  Area plot = MakeRoomForText(chart);
  const std::vector<Pixel> key_places = PlaceKey(chart.key);
  const auto rows = static_cast<double>(chart.rows.size());
  const double row_height = std::round(std::clamp(480 / rows, 54.0, 96.0));
  plot.top = (key_places.empty() ? kBelowHeading : key_places.back().y + kKeyLineHeight / 2) + 8 +
             (chart.guides.empty() ? 0 : kGuideLabelHeight);
  plot.bottom = plot.top + rows * row_height;

  std::vector<double> values;
  for (const ChartRow& row : chart.rows)
    std::ranges::copy(ValuesOf(row), std::back_inserter(values));
  for (const Guide& guide : chart.guides) values.push_back(guide.value);
  const Scale scale(chart.axis, values, plot.Width(), true);
  const auto across = [&](double value) {
    return plot.left + scale.Fraction(value) * plot.Width();
  };

  Canvas canvas(chart.heading, plot.bottom + kBelowPlot, plot);
  canvas.SetX(scale, chart.axis.label, chart.guides);
  canvas.SetRows(chart.rows.size());
  DrawKey(canvas, chart.key, key_places);
  // Plain bars carry their values at their ends. Otherwise stripes lead the eye to a column.
  const bool plain = !chart.axis.log && chart.guides.empty();
  for (std::size_t at = 0; at < chart.rows.size(); ++at) {
    ChartRow& row = chart.rows[at];
    if (chart.stagger) Stagger(row.dots, scale);
    const auto place = static_cast<double>(at);
    const double y = plot.top + (place + 0.5) * row_height;
    if (!plain && at % 2 == 0) {
      canvas.Box({kPageMargin - 10, y - row_height / 2, kFigureWidth - kPageMargin + 10,
                  y + row_height / 2},
                 "#F5F5F5");
    }
    double end = plain ? plot.left : plot.right;
    for (const double value : ValuesOf(row)) end = std::max(end, across(value));
    WritePair(canvas, {plot.left - 16, y}, row.label, kNameFont, row.sublabel, Anchor::kRight);
    WritePair(canvas, {end + 14, y}, row.value, kValueFont, row.note, Anchor::kLeft);
    for (const Bar& bar : row.bars) {
      if (TextWidth(bar.text, kOnBarFont) + 8 > across(bar.to) - across(bar.from)) continue;
      canvas.Text({(across(bar.from) + across(bar.to)) / 2, y}, bar.text, kOnBarFont,
                  Anchor::kCentre);
    }
    DrawBars(canvas, row, place);
    DrawDots(canvas, row, place);
  }
  return canvas.Finish();
}

}  // namespace digitlab
