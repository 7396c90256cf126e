// The released plots/canvas.h: a figure laid out in pixels.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "plots/charts/script.h"
#include "plots/compat/layout.h"
#include "plots/compat/scale.h"

namespace digitlab {

// In pixels, from the top left corner.
struct Pixel {
  double x = 0;
  double y = 0;
};

struct Area {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  double Width() const { return right - left; }
  double Height() const { return bottom - top; }
};

inline constexpr double kPageMargin = 28;
inline constexpr double kBelowHeading = 100;
inline constexpr double kGuideLabelHeight = 28;
inline constexpr double kBelowPlot = 104;  // The ticks, the axis label and the footer.

enum class Anchor : std::uint8_t { kLeft, kCentre, kRight };

inline std::string PointStyle(const Style& style, double size = 1.7) {
  return MarkerWords(style, size / 1.5) + " lw 2.5";
}

class Canvas {
 public:
  Canvas(const Heading& heading, double height, const Area& plot)
      : figure_{heading.name, heading.title, static_cast<int>(height)}, plot_(plot) {
    Add("unset key");
    Add("set clip two");
    Add(absl::StrFormat("set lmargin at screen %.4f", plot.left / kFigureWidth));
    Add(absl::StrFormat("set rmargin at screen %.4f", plot.right / kFigureWidth));
    Add(absl::StrFormat("set tmargin at screen %.4f", 1 - plot.top / height));
    Add(absl::StrFormat("set bmargin at screen %.4f", 1 - plot.bottom / height));
    Add("set border 1 lc rgb '#888888' lw 1.5");
    WriteAcross(38, heading.title, kTitleFont);
    WriteAcross(75, heading.subtitle, kSubtitleFont);
    WriteAcross(height - 20, heading.footer, kFooterFont);
  }

  void SetX(const Scale& scale, const std::string& label, const std::vector<Guide>& guides) {
    SetAxis('x', scale);
    const auto across = [&](double value) {
      return plot_.left + scale.Fraction(value) * plot_.Width();
    };
    for (const Tick& tick : scale.Ticks()) {
      Text({across(tick.value), plot_.bottom + 20}, tick.text, kTickFont, Anchor::kCentre);
    }
    Text({(plot_.left + plot_.right) / 2, plot_.bottom + 52}, label, kSubtitleFont,
         Anchor::kCentre);

    std::vector<Slot> slots;
    for (const Guide& guide : guides) {
      Add(
          absl::StrFormat("set arrow from first %1$g, graph 0 to first %1$g, graph 1 nohead back "
                          "lc rgb '#666666' lw 2 dt 2",
                          guide.value));
      slots.push_back({across(guide.value), TextWidth(guide.label, kNoteFont) + 16});
    }
    SpreadOut(slots, kPageMargin, kFigureWidth - kPageMargin);
    for (std::size_t at = 0; at < guides.size(); ++at) {
      Text({slots[at].centre, plot_.top - 15}, guides[at].label, kNoteFont, Anchor::kCentre);
    }
  }

  void SetY(const Scale& scale, const std::string& label) {
    SetAxis('y', scale);
    for (const Tick& tick : scale.Ticks()) {
      const double y = plot_.bottom - scale.Fraction(tick.value) * plot_.Height();
      Text({plot_.left - 10, y}, tick.text, kTickFont, Anchor::kRight);
    }
    Add(absl::StrFormat("set label %s at %s center rotate by 90 %s", Quoted(label),
                        Position({kPageMargin + 8, (plot_.top + plot_.bottom) / 2}),
                        FontWords(kSubtitleFont)));
  }

  void SetRows(std::size_t rows) {
    Add(absl::StrFormat("set yrange [%g:-0.5]", static_cast<double>(rows) - 0.5));
    Add("unset ytics");
  }

  void Text(Pixel at, const std::string& text, const Font& font, Anchor anchor = Anchor::kLeft) {
    constexpr std::array kAnchors = {"left", "center", "right"};
    if (text.empty()) return;
    Add(absl::StrFormat("set label %s at %s %s front %s", Quoted(text), Position(at),
                        kAnchors.at(static_cast<std::size_t>(anchor)), FontWords(font)));
  }

  void Marker(Pixel at, const Style& style) {
    Add(absl::StrFormat("set label '' at %s front point %s", Position(at), PointStyle(style, 2)));
  }

  void Line(Pixel from, Pixel to, const std::string& line_style) {
    Add(absl::StrFormat("set arrow from %s to %s nohead back %s", Position(from), Position(to),
                        line_style));
  }

  void Box(const Area& area, const std::string& colour) {
    Add(absl::StrFormat(
        "set object rectangle from %s to %s behind noclip fc rgb %s fs solid noborder",
        Position({area.left, area.top}), Position({area.right, area.bottom}), Quoted(colour)));
  }

  std::string Data(const std::string& what, const std::string& columns,
                   const std::vector<std::vector<double>>& rows) {
    absl::StrAppend(&figure_.data, "# ", blocks_, ": ", Printable(what), "\n# ", columns, "\n");
    for (const std::vector<double>& row : rows) {
      absl::StrAppend(&figure_.data, absl::StrJoin(row, " "), "\n");
    }
    figure_.data += "\n\n";
    return absl::StrCat("data index ", blocks_++);
  }

  Figure Finish() {
    if (clauses_.empty()) Plot("NaN");
    Add("plot \\\n  " + absl::StrJoin(clauses_, ", \\\n  "));
    return figure_;
  }

  void Plot(const std::string& clause) { clauses_.push_back(clause); }

 private:
  void SetAxis(char name, const Scale& scale) {
    if (scale.Log()) Add(absl::StrFormat("set logscale %c", name));
    Add(absl::StrFormat("set %crange [%g:%g]", name, scale.Low(), scale.High()));
    std::vector<std::string> ticks;
    for (const Tick& tick : scale.Ticks()) ticks.push_back(absl::StrFormat("'' %g", tick.value));
    Add(absl::StrFormat("set %ctics nomirror scale 0 (%s)", name, absl::StrJoin(ticks, ", ")));
    Add(absl::StrFormat("set grid %ctics back lt 1 lc rgb '#E4E4E4' lw 1", name));
  }

  std::string Position(Pixel at) const {
    return absl::StrFormat("screen %.4f, %.4f", at.x / kFigureWidth, 1 - at.y / figure_.height);
  }

  void WriteAcross(double y, const std::string& text, Font font) {
    constexpr double kWidth = kFigureWidth - 2 * kPageMargin;
    font = Shrunk(text, font, kWidth);
    Text({kPageMargin, y}, Shortened(text, font, kWidth), font);
  }
  void Add(const std::string& command) { figure_.commands += command + "\n"; }

  Figure figure_;
  Area plot_;
  int blocks_ = 0;
  std::vector<std::string> clauses_;
};

}  // namespace digitlab
