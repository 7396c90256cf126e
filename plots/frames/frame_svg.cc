#include "plots/frames/frame_svg.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/os/embedded.h"
#include "common/os/own_files.h"
#include "common/text/html_escape.h"
#include "common/text/text_format.h"
#include "plots/frames/layout.h"

namespace digitlab {
namespace {

constexpr int kDrawingWidth = 540;
// A stepper has the rows and the code to show beside its plane.
constexpr int kCompactPlaneWidth = 330;
// A picture is cropped as far as this, so that a phone shows it larger.
constexpr int kLeastDrawingWidth = 400;

struct Drawing {
  std::string body;
  int height = 0;
  int width = 0;
};

struct PixelBox {
  int x = 0, y = 0, width = 0, height = 0;

  bool Overlaps(const PixelBox& other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
           other.y < y + height;
  }
  double DistanceTo(int point_x, int point_y) const {
    return std::hypot(point_x - std::clamp(point_x, x, x + width), point_y - (y + height * 0.5));
  }
};

std::string ToneClass(Tone tone) {
  constexpr std::array kNames = {"plain", "muted", "active", "good", "cut"};
  return kNames.at(static_cast<std::size_t>(tone));
}

// SVG cannot measure text, so this allows for the widest of the usual fonts.
int PixelWidth(const std::string& text, int per_character) {
  return static_cast<int>(DisplayWidth(text)) * per_character;
}

std::string SvgText(const std::string& kind, int x, int y, const std::string& text) {
  if (text.empty()) return "";
  return absl::StrFormat(R"(<text class="%s" x="%d" y="%d">%s</text>)", kind, x, y,
                         HtmlEscape(text));
}

std::string SvgLine(const std::string& kind, int x1, int y1, int x2, int y2) {
  return absl::StrFormat(R"(<path class="%s" d="M%d %dL%d %d"/>)", kind, x1, y1, x2, y2);
}

std::string SvgRect(const std::string& kind, const PixelBox& box, int radius) {
  return absl::StrFormat(R"(<rect class="%s" x="%d" y="%d" width="%d" height="%d" rx="%d"/>)", kind,
                         box.x, box.y, box.width, box.height, radius);
}

std::string DrawCell(const Cell& cell, bool ruler, const PixelBox& box) {
  if (IsGap(cell)) return "";
  const std::string tone = ToneClass(cell.tone);
  const int middle = box.x + box.width / 2;
  const int bottom = box.y + box.height;
  if (ruler) return SvgText("ruler " + tone, middle, bottom - 1, cell.text);
  return SvgRect("cell " + tone, box, cell.tone == Tone::kGood ? box.height / 2 : 4) +
         SvgText("value " + tone, middle, bottom - 8, cell.text) +
         (cell.tone == Tone::kCut
              ? SvgLine("strike", box.x + 4, bottom - 4, box.x + box.width - 4, box.y + 4)
              : "");
}

Drawing DrawRows(const std::vector<Row>& rows) {
  constexpr int kGap = 4;
  const int indent = std::min(LongestLabel(rows) * 8 + 12, kDrawingWidth / 2);
  const auto width_of = [](const Cell& cell, bool ruler) {
    return std::max(PixelWidth(cell.text, ruler ? 8 : 10) + (ruler ? 4 : 10), 26) + kGap;
  };
  Drawing drawing{"", 2};
  for (const CellGrid& grid : LayOutRows(rows, kDrawingWidth - indent, width_of)) {
    for (const Row& row : grid.rows) {
      if (row.cells.empty()) {
        for (const std::string& line : WrapWords(row.label, 62)) {
          drawing.width = std::max(drawing.width, PixelWidth(line, 8));
          drawing.body += SvgText("heading", 0, drawing.height + 15, line);
          drawing.height += 20;
        }
        continue;
      }
      PixelBox box{indent, drawing.height, 0, row.ruler ? 14 : 28};
      drawing.body +=
          SvgText("label", indent - 9, box.y + box.height - (row.ruler ? 1 : 9), row.label);
      for (const Cell& cell : row.cells) {
        box.width = cell.span * grid.column_width - kGap;
        drawing.body += DrawCell(cell, row.ruler, box);
        box.x += box.width + kGap;
      }
      drawing.width = std::max(drawing.width, box.x);
      drawing.height += box.height + kGap;
    }
    drawing.height += grid.rows.front().cells.empty() ? 2 : 9;
  }
  return drawing;
}

// Where a plane lies in its drawing.
struct SvgAxes {
  const Plane& plane;
  int width = 0;
  PixelBox area = {56, 28, width - 82, (width - 82) * 270 / (kDrawingWidth - 82)};
  int bottom = area.y + area.height;
  int right = area.x + area.width;

  static int Scale(double share, int length) {
    return static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * length));
  }
  int X(double x) const { return area.x + Scale(x / plane.width, area.width); }
  int Y(double y) const { return bottom - Scale(y / plane.height, area.height); }
};

std::string DrawAxes(const SvgAxes& axes) {
  std::string body =
      SvgText("heading", 0, 14, axes.plane.y_label + " ↑") +
      SvgText("heading end", axes.right, axes.bottom + 38, axes.plane.x_label + " →");
  for (const double tick : AxisTicks(axes.plane.width)) {
    body += SvgLine("grid", axes.X(tick), axes.area.y, axes.X(tick), axes.bottom) +
            SvgText("ruler", axes.X(tick), axes.bottom + 18, absl::StrCat(tick));
  }
  for (const double tick : AxisTicks(axes.plane.height)) {
    body += SvgLine("grid", axes.area.x, axes.Y(tick), axes.right, axes.Y(tick)) +
            SvgText("ruler end", axes.area.x - 8, axes.Y(tick) + 4, absl::StrCat(tick));
  }
  return body + SvgRect("axes", axes.area, 0);
}

// Each tone has a shape of its own.
std::string DrawPoint(Tone tone, int x, int y) {
  constexpr const char* kDisc = "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0";
  constexpr std::array kShapes = {kDisc, kDisc, "m0-10l10 10-10 10-10-10z", "m-6-6h12v12h-12z",
                                  "m-6-6l12 12m0-12l-12 12"};
  return absl::StrFormat(R"(<path class="point %s" d="M%d %d%s"/>)", ToneClass(tone), x, y,
                         kShapes.at(static_cast<std::size_t>(tone)));
}

// Where it covers the fewest of the boxes already `taken`, and is nearer its point than any other.
PixelBox PlaceLabel(const SvgAxes& axes, int x, int y, int width,
                    const std::vector<PixelBox>& taken) {
  constexpr int kHeight = 16;
  std::vector<PixelBox> places;
  for (const int reach : {9, 45, 81}) {
    for (const int rise : {20, -4, 37, -21, 54, -38, 71, -55}) {
      places.push_back({x + reach, y - rise, width, kHeight});
      places.push_back({x - reach - width, y - rise, width, kHeight});
    }
  }
  return std::ranges::min(places, {}, [&](const PixelBox& place) {
    const bool outside = place.x < axes.area.x || place.x + width > axes.width || place.y < 0 ||
                         place.y + kHeight > axes.bottom;
    const bool misleads = std::ranges::any_of(axes.plane.points, [&](const Point& other) {
      return place.DistanceTo(axes.X(other.x), axes.Y(other.y)) + 1 < place.DistanceTo(x, y);
    });
    const auto covers = [&](const PixelBox& box) { return box.Overlaps(place); };
    return 2 * std::ranges::count_if(taken, covers) + (misleads ? 1 : 0) + (outside ? 100 : 0);
  });
}

std::string DrawLabels(const SvgAxes& axes) {
  std::vector<PixelBox> taken = {{0, 0, PixelWidth(axes.plane.y_label, 8) + 20, 18}};
  for (const Point& point : axes.plane.points) {
    taken.push_back({axes.X(point.x) - 7, axes.Y(point.y) - 7, 14, 14});
  }
  const auto crowd = [&](const Point& one, const Point& other) {
    return one.tone == other.tone &&
           std::hypot(axes.X(one.x) - axes.X(other.x), axes.Y(one.y) - axes.Y(other.y)) < 10;
  };
  std::string leaders, names;
  for (const Point& point : SharedLabels(axes.plane.points, crowd)) {
    const int x = axes.X(point.x);
    const int y = axes.Y(point.y);
    const PixelBox place = PlaceLabel(axes, x, y, PixelWidth(point.label, 9) + 3, taken);
    if (!place.Overlaps({x - 12, y - 12, 24, 24})) {
      leaders += SvgLine("line muted", x, y, std::clamp(x, place.x, place.x + place.width),
                         place.y + place.height / 2);
    }
    names += SvgText("name " + ToneClass(point.tone), place.x, place.y + 13, point.label);
    taken.push_back(place);
  }
  return leaders + names;
}

Drawing DrawPlane(const Plane& plane, int width) {
  const SvgAxes axes{plane, width};
  std::string body = DrawAxes(axes);
  for (const Span& region : plane.regions) {
    const int x = axes.X(std::min(region.x1, region.x2));
    const int y = axes.Y(std::max(region.y1, region.y2));
    body += SvgRect("region " + ToneClass(region.tone),
                    {x, y, axes.X(std::max(region.x1, region.x2)) - x,
                     axes.Y(std::min(region.y1, region.y2)) - y},
                    0);
  }
  for (const Span& line : plane.lines) {
    body += SvgLine("line " + ToneClass(line.tone), axes.X(line.x1), axes.Y(line.y1),
                    axes.X(line.x2), axes.Y(line.y2));
  }
  std::string on_top;
  for (const Point& point : plane.points) {
    (point.tone == Tone::kActive ? on_top : body) +=
        DrawPoint(point.tone, axes.X(point.x), axes.Y(point.y));
  }
  return {body + on_top + DrawLabels(axes), axes.bottom + 48, width};
}

std::vector<Drawing> DrawParts(const Frame& frame) {
  std::vector<Drawing> parts;
  if (frame.plane) parts.push_back(DrawPlane(*frame.plane, kDrawingWidth));
  if (!frame.rows.empty()) parts.push_back(DrawRows(frame.rows));
  return parts;
}

}  // namespace

int DrawnWidth(const Frame& frame) {
  int width = kLeastDrawingWidth;
  for (const Drawing& part : DrawParts(frame)) width = std::max(width, part.width);
  return width;
}

std::string InlineSvg(const Frame& frame) {
  std::string html;
  const auto add = [&html](const char* kind, const Drawing& part) {
    absl::StrAppendFormat(&html, R"(<svg class="%s" viewBox="0 0 %d %d">%s</svg>)", kind,
                          part.width, part.height, part.body);
  };
  const std::vector<Row>& rows = frame.rows;
  auto heading = rows.end();
  if (frame.plane) {
    add("frame", DrawPlane(*frame.plane, kCompactPlaneWidth));
    heading = std::ranges::find_if(rows, [](const Row& row) { return row.cells.empty(); });
  }
  if (heading != rows.begin()) add("frame", DrawRows({rows.begin(), heading}));
  if (heading != rows.end()) add("frame structure", DrawRows({heading, rows.end()}));
  return html;
}

std::string PictureSvg(const Frame& frame, const std::string& heading, bool small) {
  constexpr int kMargin = 16;
  const int drawn_width = DrawnWidth(frame);
  const int width = drawn_width + 2 * kMargin;
  Drawing picture{SvgText("heading", kMargin, 26, heading), 32};
  for (const std::string& line : WrapWords(frame.caption, drawn_width / 9 - 1)) {
    picture.body += SvgText("caption", kMargin, picture.height + 18, line);
    picture.height += 23;
  }
  picture.height += 10;
  for (const Drawing& part : DrawParts(frame)) {
    absl::StrAppendFormat(&picture.body, "\n<g transform=\"translate(%d %d)\">%s</g>", kMargin,
                          picture.height, part.body);
    picture.height += part.height;
  }
  picture.height += 4;
  const int shown_width = small ? 405 : width;
  return absl::StrFormat(
      "<!-- %s -->\n"
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="frame" viewBox="0 0 %d %d" )"
      "width=\"%d\" height=\"%d\">\n<style>\n%s</style>\n%s%s\n</svg>\n",
      std::string(kSignature), width, picture.height, shown_width,
      picture.height * shown_width / width, EmbeddedFile("plots/frames/assets/frame.css").value(),
      SvgRect("paper", {1, 1, width - 2, picture.height - 2}, 8), picture.body);
}

}  // namespace digitlab
