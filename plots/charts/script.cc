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

// A long line shrinks a little before it is cut.
std::string HeadingLine(const std::string& text, Font font, double up_the_screen) {
  constexpr double kWidth = kFigureWidth - 56;
  font = Shrunk(text, font, kWidth);
  return absl::StrFormat("set label %s \\\n  at screen 0.022, %.4f noenhanced %s\n",
                         Quoted(Shortened(text, font, kWidth)), up_the_screen, FontWords(font));
}

}  // namespace

std::string MarkerWords(const Style& style, double size) {
  return absl::StrFormat("lc %s pt %d ps %g", Quoted(style.colour), style.marker, size);
}

Script::Script(const Heading& heading, double height, bool markup)
    : legend_height_(kLegendLine * static_cast<double>(heading.legend.size())),
      figure_{heading.name, heading.title,
              static_cast<int>(std::min(height + legend_height_, kTallestFigure))} {
  figure_.markup = markup;
  const double pixel = 1.0 / figure_.height;
  Add(HeadingLine(heading.title, kTitleFont, 1 - 38 * pixel));
  Add(HeadingLine(heading.subtitle, kSubtitleFont, 1 - 75 * pixel));
  for (double down = 75; const std::string& line : heading.legend)
    Add(HeadingLine(line, kValueFont, 1 - (down += kLegendLine) * pixel));
  Add(HeadingLine(heading.footer, kFooterFont, 20 * pixel));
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
