// The vector half of wide-tree: running totals, and the tree itself.
// Highway includes this once for every instruction set, which is why the guard toggles.
#if defined(BOSUMFLAT_WIDE_TREE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BOSUMFLAT_WIDE_TREE_INL_H
#undef BOSUMFLAT_WIDE_TREE_INL_H
#else
#define BOSUMFLAT_WIDE_TREE_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <numeric>
#include <vector>

#include "common/numbers.h"
#include "common/trace.h"

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Turns counts into running totals, 16 bytes at a time. The size is a multiple of 8.
// Within a vector, adding copies shifted by 1, 2 and 4 lanes does it. With four lanes:
//   counts                3  1  2  4
//   + shifted by 1   ->   3  4  3  6
//   + shifted by 2   ->   3  4  6 10
template <typename Count>
void RunningTotals(std::vector<Count>& counts) {
#if HWY_TARGET == HWY_SCALAR
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
#else
  constexpr int kLanes = 16 / sizeof(Count);
  const hn::FixedTag<Count, kLanes> tag;
  auto before = hn::Zero(tag);  // The total of all earlier vectors, in every lane.
  for (Count *at = counts.data(), *end = at + counts.size(); at != end; at += kLanes) {
    auto sums = hn::LoadU(tag, at);
    sums += hn::ShiftLeftLanes<1>(tag, sums);
    sums += hn::ShiftLeftLanes<2>(tag, sums);
    sums += hn::ShiftLeftLanes<4>(tag, sums);
    hn::StoreU(before + sums, tag, at);
    before += hn::Broadcast<kLanes - 1>(sums);
  }
#endif
}

constexpr unsigned kWidth = 32;  // The cells in a node.

// Row r is r ones and then zeros. Adding it to a node raises the cells before cell r.
template <typename Count>
struct Steps {
  constexpr Steps() {
    for (unsigned row = 0; row < kWidth; ++row) {
      for (unsigned cell = 0; cell < row; ++cell) rows[row][cell] = 1;
    }
  }
  alignas(64) Count rows[kWidth][kWidth] = {};  // NOLINT(modernize-avoid-c-arrays): for C++14.
};

// Counts halves in three levels of nodes. A cell holds how many values lie under the later cells of
// its node, so a question reads one cell on each level, and adding a value is one add to each node.
// For 5203 those are leaf 5203, middle cell 5203 / 32 = 162, and root cell 162 / 32 = 5.
template <typename Count>
class WideTree {
 public:
  HWY_INLINE void Add(unsigned value) {
    AddToEarlierCells<kWidth>(leaves_.data(), value);
    AddToEarlierCells<kWidth>(middle_.data(), value / kWidth);
    AddToEarlierCells<kRootWidth>(root_.data(), value / kWidth / kWidth);
    TRACE("wide-add", value);
  }

  HWY_INLINE Number CountAbove(unsigned value) const {
    TRACE("wide-read", value, root_[value / 1024], middle_[value / 32], leaves_[value]);
    return leaves_[value] + middle_[value / kWidth] + root_[value / kWidth / kWidth];
  }

 private:
  static constexpr unsigned kRootWidth = 16;  // Ten of its cells are enough for 10,000 values.

  template <unsigned kCells>
  HWY_INLINE static void AddToEarlierCells(Count* level, unsigned cell) {
    static constexpr Steps<Count> kSteps;
    Count* node = level + cell / kWidth * kWidth;    // Middle cell 162 is in the node 160 to 191,
    const Count* ones = kSteps.rows[cell % kWidth];  // where 2 cells come before it.
    // This is node[at] += ones[at] for every cell, a whole vector of them at a time.
    const hn::CappedTag<Count, kCells> tag;
    for (std::size_t at = 0; at < kCells; at += hn::Lanes(tag)) {
      hn::Store(hn::Load(tag, node + at) + hn::Load(tag, ones + at), tag, node + at);
    }
  }

  alignas(64) std::array<Count, 10 * kWidth * kWidth> leaves_{};
  std::array<Count, 10 * kWidth> middle_{};
  std::array<Count, kRootWidth> root_{};
};

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#endif
