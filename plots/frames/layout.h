// The layout that the terminal and SVG renderers share.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "common/model/frame.h"

namespace digitlab {

// Rows that line up, and fit the width.
struct CellGrid {
  std::vector<Row> rows;
  int column_width = 0;
};

// Groups the rows into grids, and cuts one that is wider than `room` into several. `width_of` gives
// the room that a cell needs, in the same unit.
std::vector<CellGrid> LayOutRows(const std::vector<Row>& rows, int room,
                                 const std::function<int(const Cell&, bool ruler)>& width_of);

// The length of the longest label that has cells beside it.
int LongestLabel(const std::vector<Row>& rows);

inline bool IsGap(const Cell& cell) { return cell.text.empty() && cell.tone == Tone::kPlain; }

// Breaks text at spaces. A word longer than `width` gets a line to itself.
std::vector<std::string> WrapWords(const std::string& text, std::size_t width);

// The points' labels, with one for all that `crowd` the first of them: "A,B", or "A,B,C +9".
std::vector<Point> SharedLabels(const std::vector<Point>& points,
                                const std::function<bool(const Point&, const Point&)>& crowd);

// Round values from 0 to `limit`, at most six of them.
std::vector<double> AxisTicks(double limit);

}  // namespace digitlab
