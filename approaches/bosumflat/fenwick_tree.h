// A binary indexed (Fenwick) tree: counts values, and says how many are at most a given one.
// Cost: O(log V) for each, where the values are below V.
#pragma once

#include <vector>

#include "common/numbers.h"
#include "common/trace.h"

namespace {

class FenwickTree {
 public:
  explicit FenwickTree(int limit) : limit_(limit), cells_(limit + 1) {}

  void Add(int value) {
    for (int cell = value + 1; cell <= limit_; cell += LowestBit(cell)) {
      ++cells_[cell];
      TRACE("write-cell", cell, cells_[cell]);
    }
  }

  Number CountUpTo(int value) const {
    Number count = 0;
    for (int cell = value + 1; cell > 0; cell -= LowestBit(cell)) {
      count += cells_[cell];
      TRACE("read-cell", cell, cells_[cell]);
    }
    return count;
  }

 private:
  static int LowestBit(int cell) { return cell & -cell; }

  int limit_;
  Numbers cells_;  // Cell c counts the LowestBit(c) values that lie just below c.
};

}  // namespace
