// wide-tree: a tree with 32 branches at each node is only three levels deep. Every node keeps
// running totals, so a question reads three numbers, and adding a point is three vector adds.
// Cost: O(N + V) time and memory, where V is 10,000.

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/bosumflat/wide_tree.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Count>
class WideTree {
 public:
  WideTree() { std::fill_n(steps_.begin(), kWidth, 1); }

  void Add(unsigned value) {
    AddBelow(leaves_.data(), value);
    AddBelow(middle_.data(), value / kWidth);
    AddBelow(root_.data(), value / kWidth / kWidth);
  }

  Number CountAbove(unsigned value) const {
    return leaves_[value] + middle_[value / kWidth] + root_[value / kWidth / kWidth];
  }

 private:
  static constexpr unsigned kWidth = 32;

  void AddBelow(Count* level, unsigned cell) {
    const hn::CappedTag<Count, kWidth> tag;
    Count* node = level + cell / kWidth * kWidth;
    const Count* ones = &steps_[kWidth - cell % kWidth];
    for (std::size_t at = 0; at < kWidth; at += hn::Lanes(tag)) {
      hn::Store(hn::Load(tag, node + at) + hn::LoadU(tag, ones + at), tag, node + at);
    }
  }

  alignas(64) std::array<Count, 10 * kWidth * kWidth> leaves_{};
  std::array<Count, 10 * kWidth> middle_{};
  std::array<Count, kWidth> root_{};
  std::array<Count, 2 * kWidth> steps_{};
};

template <typename Count>
Numbers Sweep(const Numbers& numbers) {
  const std::size_t size = numbers.size();
  std::vector<Halves> halves(size);
  for (std::size_t i = 0; i < size; ++i) halves[i] = Split(numbers[i]);
  std::vector<Count> odd_place(kHalfLimit + 1);
  std::vector<Count> even_place(kHalfLimit + 1);
  for (const Halves h : halves) {
    ++odd_place[h.odd + 1];
    ++even_place[h.even + 1];
  }
  std::partial_sum(odd_place.begin(), odd_place.end(), odd_place.begin());
  std::partial_sum(even_place.begin(), even_place.end(), even_place.begin());
  std::vector<Halves> points(size + 1, {kHalfLimit, 0});
  std::vector<Count> askers(size);
  for (std::size_t i = 0; i < size; ++i) {
    points[odd_place[halves[i].odd]++] = halves[i];
    askers[even_place[halves[i].even]++] = static_cast<Count>(i);
  }
  Numbers answers(size);
  WideTree<Count> tree;
  const Halves* y = points.data();
  for (const Count index : askers) {
    const Halves x = halves[index];
    for (; y->odd < x.even; ++y) tree.Add(y->even);
    answers[index] = tree.CountAbove(x.odd) - CountsItself(x);
    TRACE("answer", index, answers[index]);
  }
  return answers;
}

Numbers CountWithTree(const Numbers& numbers) {
  return numbers.size() <= std::numeric_limits<std::uint16_t>::max() ? Sweep<std::uint16_t>(numbers)
                                                                     : Sweep<Number>(numbers);
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(CountWithTree);

Numbers solve(const Numbers& numbers) { return HWY_DYNAMIC_DISPATCH(CountWithTree)(numbers); }
#endif
