#include "plots/frames/layout.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_split.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

int ColumnCount(const Row& row) {
  int columns = 0;
  for (const Cell& cell : row.cells) columns += cell.span;
  return columns;
}

// The part of a row in the columns from `first` up to `end`. A cell on the edge is in both parts.
Row RowPart(const Row& row, int first, int end) {
  Row part{row.label, {}, row.ruler};
  int column = 0;
  for (const Cell& cell : row.cells) {
    const int span = std::min(column + cell.span, end) - std::max(column, first);
    if (span > 0) part.cells.push_back({cell.text, cell.tone, span});
    column += cell.span;
  }
  return part;
}

}  // namespace

std::vector<CellGrid> LayOutRows(const std::vector<Row>& rows, int room,
                                 const std::function<int(const Cell&, bool)>& width_of) {
  std::vector<CellGrid> grids;
  for (auto first = rows.begin(); first != rows.end();) {
    const int columns = ColumnCount(*first);
    const auto end = std::find_if(first, rows.end(),
                                  [&](const Row& row) { return ColumnCount(row) != columns; });
    int width = 1;
    for (auto row = first; row != end; ++row) {
      for (const Cell& cell : row->cells) {
        width = std::max(width, (width_of(cell, row->ruler) - 1) / std::max(cell.span, 1) + 1);
      }
    }
    // Parts of equal length, so that 16 columns break as 8 and 8, not as 14 and 2.
    const int parts = std::max(columns - 1, 0) / std::max(room / width, 1) + 1;
    const int length = (columns + parts - 1) / parts;
    for (int part = 0; part < parts; ++part) {
      CellGrid& grid = grids.emplace_back(CellGrid{{}, width});
      for (auto row = first; row != end; ++row) {
        grid.rows.push_back(RowPart(*row, part * length, (part + 1) * length));
      }
    }
    first = end;
  }
  return grids;
}

int LongestLabel(const std::vector<Row>& rows) {
  std::size_t longest = 0;
  for (const Row& row : rows) {
    if (!row.cells.empty()) longest = std::max(longest, DisplayWidth(row.label));
  }
  return static_cast<int>(longest);
}

std::vector<std::string> WrapWords(const std::string& text, std::size_t width) {
  std::vector<std::string> lines;
  const std::vector<std::string> words = absl::StrSplit(text, ' ', absl::SkipEmpty());
  for (const std::string& word : words) {
    if (lines.empty() || DisplayWidth(lines.back()) + 1 + DisplayWidth(word) > width) {
      lines.push_back(word);
    } else {
      lines.back() += " " + word;
    }
  }
  return lines;
}

std::vector<Point> SharedLabels(const std::vector<Point>& points,
                                const std::function<bool(const Point&, const Point&)>& crowd) {
  constexpr std::size_t kMostNames = 4;
  std::vector<std::vector<Point>> groups;
  for (const Point& point : points) {
    if (point.label.empty()) continue;
    const auto near = std::ranges::find_if(
        groups, [&](const std::vector<Point>& group) { return crowd(group.front(), point); });
    (near == groups.end() ? groups.emplace_back() : *near).push_back(point);
  }
  std::vector<Point> labels;
  for (std::vector<Point>& group : groups) {
    std::ranges::stable_sort(group, {}, [](const Point& one) { return one.tone != Tone::kActive; });
    const std::size_t named = group.size() > kMostNames ? kMostNames - 1 : group.size();
    Point& shared = labels.emplace_back(group.front());
    shared.x = std::ranges::max(group, {}, &Point::x).x;
    for (std::size_t at = 1; at < named; ++at) shared.label += "," + group[at].label;
    if (named < group.size()) shared.label += " +" + std::to_string(group.size() - named);
  }
  return labels;
}

std::vector<double> AxisTicks(double limit) {
  if (!(limit > 0) || !std::isfinite(limit)) return {0};
  const double power = std::pow(10, std::floor(std::log10(limit / 5)));
  double step = 10 * power;
  for (const double factor : {5, 2, 1}) {
    if (limit / (factor * power) < 6) step = factor * power;
  }
  std::vector<double> ticks;
  for (int index = 0; index * step <= limit; ++index) ticks.push_back(index * step);
  return ticks;
}

}  // namespace digitlab
