// One picture of an approach at work, in shapes that know nothing of any problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace digitlab {

// What a shape means at this step; each renderer picks its own colours and marks.
enum class Tone : std::uint8_t { kPlain, kMuted, kActive, kGood, kCut };

struct Cell {
  std::string text;
  Tone tone = Tone::kPlain;
};

struct Row {
  std::string label;
  std::vector<Cell> cells;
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
  std::string caption;
  std::vector<Row> rows;
  std::optional<Plane> plane;
  std::int64_t work = 0;  // Operations or queries so far.
};

}  // namespace digitlab
