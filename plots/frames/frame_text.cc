#include "plots/frames/frame_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "common/text/decode.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/frames/layout.h"

namespace digitlab {
namespace {

struct ToneMarks {
  const char* open;
  const char* close;
  const char* point;
  const char* colour;
};

const ToneMarks& MarksOf(Tone tone) {
  static constexpr std::array<ToneMarks, 5> kMarks = {{{" ", " ", "o", ""},
                                                       {"(", ")", ".", "\033[2m"},
                                                       {"[", "]", "@", "\033[1;33m"},
                                                       {"*", "*", "*", "\033[1;32m"},
                                                       {"/", "/", "x", "\033[31m"}}};
  return kMarks.at(static_cast<std::size_t>(tone));
}

// A sheet of characters that grows downwards as it is written on.
class Sheet {
 public:
  int Height() const { return static_cast<int>(lines_.size()); }

  void Put(int line, int column, std::string_view text, Tone tone = Tone::kPlain) {
    if (line >= Height()) lines_.resize(line + 1);
    auto& glyphs = lines_[line];
    for (std::size_t at = std::max(column, 0); !text.empty(); ++at) {
      const std::size_t length = FirstCharacter(text).length;
      if (at >= glyphs.size()) glyphs.resize(at + 1);
      glyphs[at] = {std::string(text.substr(0, length)), tone};
      text.remove_prefix(length);
    }
  }

  std::string Text(bool colour) const {
    std::string text;
    for (const auto& glyphs : lines_) {
      std::string line;
      Tone tone = Tone::kPlain;
      for (const Glyph& glyph : glyphs) {
        if (colour && glyph.tone != tone) {
          tone = glyph.tone;
          absl::StrAppend(&line, "\033[0m", MarksOf(tone).colour);
        }
        line += glyph.text;
      }
      absl::StripTrailingAsciiWhitespace(&line);
      text += line + (tone == Tone::kPlain ? "\n" : "\033[0m\n");
    }
    return text;
  }

 private:
  struct Glyph {
    std::string text = " ";
    Tone tone = Tone::kPlain;
  };
  std::vector<std::vector<Glyph>> lines_;
};

// One approach's column of the sheet, filled from the top.
struct Pane {
  Sheet& sheet;
  int left = 0;
  int width = 0;
  int line = 0;
};

int ColumnsOf(const std::string& text) { return static_cast<int>(DisplayWidth(text)); }

void PutParagraph(Pane& pane, const std::string& text) {
  for (const std::string& line : WrapWords(text, pane.width)) {
    pane.sheet.Put(pane.line++, pane.left, line);
  }
}

void PutCell(Pane& pane, int column, int width, const Cell& cell) {
  if (IsGap(cell)) return;
  const ToneMarks& marks = MarksOf(cell.tone);
  // A wide cell trails a line to its left, over the columns that it covers.
  std::string text = cell.text;
  for (int at = ColumnsOf(text); cell.span > 1 && at < width - 2; ++at) text.insert(0, "─");
  text = marks.open + text + marks.close;
  pane.sheet.Put(pane.line, column + width - ColumnsOf(text), text, cell.tone);
}

void PutRows(Pane& pane, const std::vector<Row>& rows) {
  const int indent = LongestLabel(rows) + 1;
  const auto width_of = [](const Cell& cell, bool) { return ColumnsOf(cell.text) + 2; };
  for (const CellGrid& grid : LayOutRows(rows, pane.width - indent, width_of)) {
    for (const Row& row : grid.rows) {
      if (row.cells.empty()) {
        PutParagraph(pane, row.label);
        continue;
      }
      pane.sheet.Put(pane.line, pane.left, row.label);
      int column = pane.left + indent;
      for (const Cell& cell : row.cells) {
        PutCell(pane, column, cell.span * grid.column_width, cell);
        column += cell.span * grid.column_width;
      }
      ++pane.line;
    }
  }
}

// Where a plane lies on the sheet.
struct TextAxes {
  const Plane& plane;
  int left, top, columns, lines;

  static int Scale(double share, int count) {
    return static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * (count - 1)));
  }
  int X(double x) const { return left + Scale(x / plane.width, columns); }
  int Y(double y) const { return top + lines - 1 - Scale(y / plane.height, lines); }
};

void PutSpans(Sheet& sheet, const TextAxes& axes) {
  for (const Span& region : axes.plane.regions) {
    const int right = axes.X(std::max(region.x1, region.x2));
    const int bottom = axes.Y(std::min(region.y1, region.y2));
    for (int y = axes.Y(std::max(region.y1, region.y2)); y <= bottom; ++y) {
      for (int x = axes.X(std::min(region.x1, region.x2)); x <= right; ++x) {
        sheet.Put(y, x, region.tone == Tone::kMuted ? "·" : "░", Tone::kMuted);
      }
    }
  }
  for (const Span& line : axes.plane.lines) {
    const char* stroke = line.x1 == line.x2 ? "│" : (line.y1 == line.y2 ? "─" : "·");
    const int steps = line.y1 == line.y2 ? axes.columns : axes.lines - 1;
    for (int step = 0; step <= steps; ++step) {
      const double share = static_cast<double>(step) / steps;
      sheet.Put(axes.Y(std::lerp(line.y1, line.y2, share)),
                axes.X(std::lerp(line.x1, line.x2, share)), stroke, line.tone);
    }
  }
}

void PutPoints(Sheet& sheet, const TextAxes& axes) {
  const auto crowd = [&](const Point& one, const Point& other) {
    return axes.Y(one.y) == axes.Y(other.y) && std::abs(axes.X(one.x) - axes.X(other.x)) < 4;
  };
  for (const Point& point : SharedLabels(axes.plane.points, crowd)) {
    const int x = axes.X(point.x);
    const int width = ColumnsOf(point.label);
    const bool fits = x + width < axes.left + axes.columns;
    sheet.Put(axes.Y(point.y), fits ? x + 1 : std::max(x - width, axes.left), point.label,
              point.tone);
  }
  // Marks go over labels, and the point being worked on goes over its neighbours.
  for (const bool active : {false, true}) {
    for (const Point& point : axes.plane.points) {
      if ((point.tone == Tone::kActive) != active) continue;
      sheet.Put(axes.Y(point.y), axes.X(point.x), MarksOf(point.tone).point, point.tone);
    }
  }
}

void PutPlane(Pane& pane, const Plane& plane) {
  constexpr int kLines = 11;
  const int margin = ColumnsOf(absl::StrCat(AxisTicks(plane.height).back())) + 1;
  pane.sheet.Put(pane.line++, pane.left, plane.y_label);
  const TextAxes axes{plane, pane.left + margin, pane.line,
                      std::clamp(pane.width - margin - 2, 11, 51), kLines};
  const int base = axes.top + kLines;
  for (int y = axes.top; y < base; ++y) pane.sheet.Put(y, axes.left - 1, "│");
  pane.sheet.Put(base, axes.left - 1, "└");
  for (int x = 0; x < axes.columns; ++x) pane.sheet.Put(base, axes.left + x, "─");
  for (const double tick : AxisTicks(plane.height)) {
    const std::string label = absl::StrCat(tick, "┤");
    pane.sheet.Put(axes.Y(tick), axes.left - ColumnsOf(label), label);
  }
  for (const double tick : AxisTicks(plane.width)) {
    const std::string label = absl::StrCat(tick);
    pane.sheet.Put(base, axes.X(tick), "┬");
    pane.sheet.Put(base + 1, axes.X(tick) - ColumnsOf(label) / 2, label);
  }
  pane.sheet.Put(base + 2, axes.left + axes.columns - ColumnsOf(plane.x_label), plane.x_label);
  PutSpans(pane.sheet, axes);
  PutPoints(pane.sheet, axes);
  pane.line = base + 3;
}

}  // namespace

std::string HeadingText(const Explanation& explanation, const TextStyle& style) {
  const bool points = std::ranges::any_of(explanation.sides, [](const Walkthrough& side) {
    return std::ranges::any_of(side.frames,
                               [](const Frame& frame) { return frame.plane.has_value(); });
  });
  return explanation.Title() + "\n" +
         absl::StrJoin(WrapWords(explanation.InputLine(), style.width), "\n") +
         "\nMarks: [in hand]  *settled*  /ruled out/  (set aside)\n" +
         (points ? "Points: @ in hand  * settled  x ruled out  . set aside  o any other\n" : "");
}

std::string StepText(const Explanation& explanation, std::size_t step, const TextStyle& style) {
  constexpr int kGutter = 3;
  const int sides = static_cast<int>(explanation.sides.size());
  const int width = std::max((static_cast<int>(style.width) + kGutter) / sides - kGutter, 30);
  Sheet sheet;
  int left = 0;
  for (const Walkthrough& side : explanation.sides) {
    const Frame& frame = side.At(step);
    const std::size_t count = side.frames.size();
    Pane pane{sheet, left, width};
    PutParagraph(pane, absl::StrCat(side.approach->name, ", ",
                                    step < count  ? absl::StrCat("step ", step + 1, " of ", count)
                                    : side.failed ? "failed"
                                                  : "finished",
                                    ": ", explanation.Work(frame.work)));
    PutParagraph(pane, frame.caption);
    if (frame.plane) PutPlane(pane, *frame.plane);
    PutRows(pane, frame.rows);
    left += width + kGutter;
  }
  for (int line = 0; sides > 1 && line < sheet.Height(); ++line) sheet.Put(line, width + 1, "║");
  return sheet.Text(style.colour);
}

std::string TotalsText(const Explanation& explanation, const TextStyle& style) {
  Table table{{{"approach"}, {"work", Align::kRight}, {"cost"}}, {}};
  for (const Walkthrough& side : explanation.sides) {
    table.rows.push_back({side.approach->name,
                          (side.failed ? "failed after " : "") + explanation.Work(side.Work()),
                          side.approach->cost});
  }
  if (explanation.conclusion.empty()) return TerminalTable(table);
  return TerminalTable(table) + "\n" +
         absl::StrJoin(WrapWords(explanation.conclusion, style.width), "\n") + "\n";
}

}  // namespace digitlab
