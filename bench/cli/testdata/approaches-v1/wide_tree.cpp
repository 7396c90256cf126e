// wide-tree: one counting sort, one sweep with no branch in it, and a tree only three levels deep.
// Cost: O(N + V) time and memory, where V is 10,000.
//
// Call a number rising if odd < even, and falling otherwise. Put the numbers in order of their
// smaller half, the falling ones first on a tie. Then one comparison is always settled already:
//   an earlier Y makes X sulk when Y is rising and even(Y) > odd(X);
//   a later Y makes X sulk when X is rising and odd(Y) < even(X).
//
// The halves (1, 4), (7, 2), (3, 6) and (4, 7) are in that order. Take X = (3, 6), which is rising.
// Of the earlier two only (1, 4) is rising, and 4 > 3. The later (4, 7) has 4 < 6. So X gets 2.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "approaches/bosumflat/fast_split.h"
#include "common/numbers.h"
#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/bosumflat/wide_tree.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "approaches/bosumflat/wide_tree-inl.h"

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

// All that the sweep needs of a number. It is rising exactly when odd < larger.
struct Item {
  std::uint16_t odd;
  std::uint16_t larger;  // The larger of its two halves.
};

// Twice the smaller half, plus 1 if rising: (5, 2) gets 4, and goes before (2, 5), which gets 5.
HWY_INLINE std::uint16_t SortKey(Halves halves) {
  return static_cast<std::uint16_t>(2 * std::min(halves.odd, halves.even) + CountsItself(halves));
}

template <typename Count>
struct Sorted {
  std::vector<Item> items;       // In the order of the sweep.
  std::vector<Count> index;      // Where each of those stood in the input.
  std::vector<Count> odd_below;  // odd_below[v] counts the numbers whose odd half is below v.
};

template <typename Count>
Sorted<Count> SortBySmallerHalf(const Numbers& numbers) {
  const std::size_t size = numbers.size();
  // 1. Split every number.
  std::vector<Item> items(size);
  std::vector<std::uint16_t> key(size);
  for (std::size_t i = 0; i < size; ++i) {
    const Halves halves = FastSplit(numbers[i]);
    items[i].odd = halves.odd;
    items[i].larger = std::max(halves.odd, halves.even);
    key[i] = SortKey(halves);
  }

  // 2. Count the odd halves and the keys, each one cell up, so that a running total says how many
  // are smaller. RunningTotals needs a multiple of 8 cells.
  std::vector<Count> odd_below(kHalfLimit + 8);
  std::vector<Count> next_place(2 * kHalfLimit + 8);
  for (std::size_t i = 0; i < size; ++i) {
    ++odd_below[items[i].odd + 1];
    ++next_place[key[i] + 1];
  }
  RunningTotals(odd_below);
  RunningTotals(next_place);

  // 3. Deal each index to its place.
  std::vector<Count> index(size);
  for (std::size_t i = 0; i < size; ++i) index[next_place[key[i]]++] = static_cast<Count>(i);
  TRACE("ordered", (odd_below.size() + next_place.size()) * sizeof(Count) / 16, index);

  // 4. Fetch the items. Here these jumps through memory overlap; in the sweep, each would wait.
  std::vector<Item> in_order(size);
  for (std::size_t at = 0; at < size; ++at) in_order[at] = items[index[at]];
  return {std::move(in_order), std::move(index), std::move(odd_below)};
}

template <typename Count>
Numbers Sweep(const Numbers& numbers) {
  const Sorted<Count> sorted = SortBySmallerHalf<Count>(numbers);
  const std::size_t size = numbers.size();
  Numbers answers(size);
  std::array<WideTree<Count>, 2> trees;  // The larger halves swept so far.
  const WideTree<Count>& falling_tree = trees[0];
  const WideTree<Count>& rising_tree = trees[1];

  for (Number at = 0; at < size; ++at) {
    const Number odd = sorted.items[at].odd;
    const Number larger = sorted.items[at].larger;
    const Number rising = (odd - larger) >> 31U;  // The sign bit: 1 if odd < larger, and else 0.

    // Earlier partners: the rising Y with even(Y) > odd(X).
    const Number earlier = rising_tree.CountAbove(odd);

    // Later partners: all the Y with odd(Y) < even(X), less those swept already, X included.
    // A swept Y is among them unless it is falling, with odd(Y) > even(X) - 1.
    const Number swept_too_high = falling_tree.CountAbove(larger - rising);
    const Number swept_below = at + 1 - swept_too_high;
    const Number later = rising * (sorted.odd_below[larger] - swept_below);  // None if X falls.

    trees[rising].Add(larger);
    answers[sorted.index[at]] = earlier + later;
    TRACE("swept", sorted.index[at], rising, earlier, later);
  }
  return answers;
}

// Narrow counters put twice as many in a vector, for as long as they cannot overflow.
Numbers SweepAnySize(const Numbers& numbers) {
  return numbers.size() <= UINT16_MAX ? Sweep<std::uint16_t>(numbers) : Sweep<Number>(numbers);
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(SweepAnySize);

Numbers solve(const Numbers& numbers) { return HWY_DYNAMIC_DISPATCH(SweepAnySize)(numbers); }
#endif
