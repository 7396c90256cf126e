#include "approaches/guessing/problem/steps/digit_grid.h"

#include <algorithm>

namespace digitlab::guessing {

std::vector<Row> DigitGrid(const Knowledge& before, const Knowledge& after) {
  std::vector<Row> rows;
  for (int position = 0; position < after.Size(); ++position) {
    Row& row = rows.emplace_back(Row{"position " + std::to_string(position + 1), {}});
    for (int digit = 0; digit <= 9; ++digit) {
      Tone tone = Tone::kPlain;
      if (!after.Allows({position, digit})) {
        tone = before.Allows({position, digit}) ? Tone::kCut : Tone::kMuted;
      }
      row.cells.push_back({std::to_string(digit), tone});
    }
    if (std::ranges::count(row.cells, Tone::kPlain, &Cell::tone) == 1) {
      std::ranges::find(row.cells, Tone::kPlain, &Cell::tone)->tone = Tone::kGood;
    }
  }
  return rows;
}

}  // namespace digitlab::guessing
