// Counts halves, and after one pass over the counts says how many lie above any value.
//
// One long running sum would have to go cell by cell. So the values run down the columns of a
// table, and the compiler sums many columns at once.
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
    std::array<Number, kColumns> sums{};
    for (std::size_t row = kRows; row-- > 0;) {
      for (std::size_t column = 0; column < kColumns; ++column) {
        above_in_column_[row * kColumns + column] = sums[column];
        sums[column] += counts_[row * kColumns + column];
      }
    }
    for (std::size_t next = kColumns - 1; next > 0; --next) {
      in_later_columns_[next - 1] = in_later_columns_[next] + sums[next];
    }
    TRACE("summed", kRows * kColumns + kColumns - 1);
  }

  Number CountAbove(unsigned value) const {
    return above_in_column_[Cell(value)] + in_later_columns_[value / kRows];
  }

 private:
  static constexpr unsigned kRows = 256;
  static constexpr unsigned kColumns = 40;  // Few enough for their sums to stay in registers.

  static unsigned Cell(unsigned value) { return value % kRows * kColumns + value / kRows; }

  std::array<Number, kRows * kColumns> counts_{};
  std::array<Number, kRows * kColumns> above_in_column_{};
  std::array<Number, kColumns> in_later_columns_{};
  bool changed_ = false;
};

}  // namespace
