// One picture of an approach at work, in shapes that know nothing of any problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/model/trace_event.h"

namespace digitlab {

// What a shape means at this step: nothing special, set aside, being worked on, settled or counted,
// and removed or ruled out. Each renderer gives a tone a mark as well as a colour.
enum class Tone : std::uint8_t { kPlain, kMuted, kActive, kGood, kCut };

// A plain cell with no text is a gap.
struct Cell {
  std::string text;
  Tone tone = Tone::kPlain;
  int span = 1;  // How many columns it covers: a tree's cell can lie under all that it sums.
};

// Neighbouring rows that cover as many columns line up as one grid, and wrap together. A row with
// no cells is a heading.
struct Row {
  std::string label;
  std::vector<Cell> cells;
  bool ruler = false;  // Small and unboxed, for indices above or below a row of values.
};

struct Point {
  double x = 0, y = 0;
  std::string label;
  Tone tone = Tone::kPlain;
};

// A line between two points, or the rectangle that has them as opposite corners.
struct Span {
  double x1 = 0, y1 = 0, x2 = 0, y2 = 0;
  Tone tone = Tone::kPlain;
};

// The rectangle from (0, 0) to (width, height), with y pointing up.
struct Plane {
  std::string x_label, y_label;
  double width = 1, height = 1;
  std::vector<Span> regions;
  std::vector<Span> lines;
  std::vector<Point> points;
};

struct Frame {
  std::string caption;  // A sentence or two of plain text.
  std::vector<Row> rows;
  std::optional<Plane> plane;
  std::int64_t work = 0;              // Operations or queries so far.
  std::vector<TraceSite> sites = {};  // The TRACE statements that it illustrates.
};

}  // namespace digitlab
