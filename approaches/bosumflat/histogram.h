// Counts halves, and after one pass over the counts says how many lie above any value.
//
// One long running sum would have to go cell by cell. So the values run down the columns of a
// table, and the compiler sums many columns at once. With 3 rows and 2 columns:
//   values   counts   above_in_column_
//    0  3     1  0      2  5
//    1  4     0  4      2  1       Above the value 1 lie 2 in its own column,
//    2  5     2  1      0  0       and 5 in the later columns: 7 in all.
#pragma once

#include <array>
#include <cstddef>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

namespace {

class Histogram {
 public:
  void Add(unsigned value) {
    ++counts_[Cell(value)];
    changed_ = true;
  }

  void SumIfChanged() {
    if (!changed_) return;
    changed_ = false;
    // Every column's running sum, from its highest value down.
    std::array<Number, kColumns> sums{};
    for (std::size_t row = kRows; row-- > 0;) {
      for (std::size_t column = 0; column < kColumns; ++column) {
        above_in_column_[row * kColumns + column] = sums[column];
        sums[column] += counts_[row * kColumns + column];
      }
    }
    // Each sum now covers a whole column. Add those up from the last column back.
    for (std::size_t next = kColumns - 1; next > 0; --next) {
      in_later_columns_[next - 1] = in_later_columns_[next] + sums[next];
    }
    TRACE("summed", kRows * kColumns + kColumns - 1);
  }

  Number CountAbove(unsigned value) const {
    return above_in_column_[Cell(value)] + in_later_columns_[Column(value)];
  }

 private:
  static constexpr unsigned kRows = 256;
  static constexpr unsigned kColumns = 40;  // Few enough for their sums to stay in registers.

  static unsigned Row(unsigned value) { return value % kRows; }
  static unsigned Column(unsigned value) { return value / kRows; }
  static unsigned Cell(unsigned value) { return Row(value) * kColumns + Column(value); }

  std::array<Number, kRows * kColumns> counts_{};
  std::array<Number, kRows * kColumns> above_in_column_{};
  std::array<Number, kColumns> in_later_columns_{};
  bool changed_ = false;
};

}  // namespace
