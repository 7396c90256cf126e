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
template <typename Count>
void RunningTotals(std::vector<Count>& counts) {
#if HWY_TARGET == HWY_SCALAR
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
#else
  constexpr int kLanes = 16 / sizeof(Count);
  const hn::FixedTag<Count, kLanes> tag;
  auto before = hn::Zero(tag);
  for (Count *at = counts.data(), *end = at + counts.size(); at != end; at += kLanes) {
    // Each lane adds its neighbour, then the pair before that, then the four before those.
    auto sums = hn::LoadU(tag, at);
    sums += hn::ShiftLeftLanes<1>(tag, sums);
    sums += hn::ShiftLeftLanes<2>(tag, sums);
    sums += hn::ShiftLeftLanes<4>(tag, sums);
    hn::StoreU(before + sums, tag, at);
    before += hn::Broadcast<kLanes - 1>(sums);
  }
#endif
}

constexpr unsigned kWidth = 32;

// Row r is r ones and then zeros.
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
    const hn::CappedTag<Count, kCells> tag;
    Count* node = level + cell / kWidth * kWidth;
    const Count* ones = kSteps.rows[cell % kWidth];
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
