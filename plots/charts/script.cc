#include "plots/charts/script.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "plots/charts/text.h"

namespace digitlab {
namespace {

constexpr double kLegendLine = 30;
constexpr double kTallestFigure = 32'000;  // Cairo draws no taller.

struct HeadingLine {
  std::string text;
  Font font;
  double drop = 0;  // From the line above, in pixels.
};

// A long text wraps on a phone. Elsewhere it shrinks a little before it is cut.
void AddHeading(std::vector<HeadingLine>& lines, const std::string& text, Font font, double drop,
                int figure_width) {
  if (figure_width == kFigureWidth) {
    constexpr double kWidth = kFigureWidth - 56;
    font = Shrunk(text, font, kWidth);
    lines.push_back({Shortened(text, font, kWidth), font, drop});
    return;
  }
  font.size = std::clamp(font.size, kNoteFont.size, 25.0);
  for (const std::string& line : Wrapped(text, font, figure_width - 26)) {
    lines.push_back({line, font, std::exchange(drop, 1.25 * font.size)});
  }
}

double HeightOf(const std::vector<HeadingLine>& lines) {
  double height = 0;
  for (const HeadingLine& line : lines) height += line.drop;
  return height;
}

// From `up` pixels above the foot of the figure, downwards.
std::string HeadingLabels(const std::vector<HeadingLine>& lines, double up, int figure_height) {
  std::string labels;
  for (const HeadingLine& line : lines) {
    up -= line.drop;
    absl::StrAppendFormat(&labels, "set label %s \\\n  at screen 0.022, %.4f noenhanced %s\n",
                          Quoted(line.text), up / figure_height, FontWords(line.font));
  }
  return labels;
}

}  // namespace

std::string MarkerWords(const Style& style, double size) {
  return absl::StrFormat("lc %s pt %d ps %g", Quoted(style.colour), style.marker, size);
}

Script::Script(const Heading& heading, double height, bool markup, int width)
    : figure_{.name = heading.name, .title = heading.title, .markup = markup, .width = width} {
  std::vector<HeadingLine> above, below;
  AddHeading(above, heading.title, kTitleFont, 38, width);
  AddHeading(above, heading.subtitle, kSubtitleFont, 37, width);
  for (const std::string& line : heading.legend) {
    AddHeading(above, line, kValueFont, kLegendLine, width);
  }
  AddHeading(below, heading.footer, kFooterFont, 0, width);
  more_heading_ = HeightOf(above) - 75;
  figure_.height =
      static_cast<int>(std::min(height + more_heading_ + HeightOf(below), kTallestFigure));
  const double pixel = 1.0 / figure_.height;
  Add(HeadingLabels(above, figure_.height, figure_.height));
  Add(HeadingLabels(below, 20 + HeightOf(below), figure_.height));
  Add(absl::StrFormat(
      R"(set origin 0.012, %.4f; set size 0.988, %.4f  # Leaves room for those three.
set border 1 lc '#888888' lw 1.5
set tics nomirror scale 0 %s
set grid back lt 1 lc '#E4E4E4'
set clip two
set x2range [0:1]; set y2range [0:1]  # For what is placed by the frame: 0 and 1 are its edges.

)",
      38 * pixel, FromTop(132), FontWords(kTickFont)));
}

std::string Script::Data(DataBlock block) {
  figure_.blocks.push_back(std::move(block));
  return absl::StrCat("data index ", figure_.blocks.size() - 1);
}

void Script::PlotNothing() {
  Plot(Data({"nothing was measured", "x y", {{1.0, 1.0}}}) + " with points pt -1 notitle");
}

void Script::PlotGuides(const std::vector<Guide>& guides, const AxisScript& x) {
  bool raised = false;  // Above a neighbour's label.
  double highest = 0;
  for (std::size_t at = 0; at < guides.size(); ++at) {
    const Guide& guide = guides[at];
    raised = at > 0 && !raised && x.Share(guides[at - 1].value, guide.value) < 0.18;
    const double lines_up = raised ? 1.5 : 0.6;
    highest = std::max(highest, lines_up);
    const std::string data =
        Data({"a guide",
              "x text",
              {{x.Plotted(guide.value), QuotedField(guide.label, figure_.markup)}}});
    Plot(data + " using 1:(1) axes x1y2 with impulses lc '#666666' lw 2 dt 2 notitle");
    Plot(absl::StrFormat("%s using 1:(1):2 axes x1y2 with labels offset 0, %g \\\n    %s notitle",
                         data, lines_up, FontWords(kNoteFont)));
  }
  if (guides.empty()) return;
  Add(absl::StrFormat("set x2label ' ' offset 0, %g  # Room for the guides.\n", highest - 1));
}

Figure Script::Finish(const std::string& after_plot) {
  Add("\nplot \\\n  " + absl::StrJoin(clauses_, ", \\\n  ") + "\n" + after_plot);
  return figure_;
}

}  // namespace digitlab
