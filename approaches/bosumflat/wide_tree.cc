// wide-tree: one counting sort, one sweep with no branch in it, and a tree only three levels deep.
// Cost: O(N + V) time and memory, where V is 10,000.
//
// Call a number rising if odd < even, and falling otherwise. Put the numbers in order of their
// smaller half, the falling ones first on a tie. Then one comparison is always settled already:
//   an earlier Y makes X sulk when Y is rising and even(Y) > odd(X);
//   a later Y makes X sulk when X is rising and odd(Y) < even(X).

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "approaches/bosumflat/halves.h"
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

struct Item {
  std::uint16_t odd;
  std::uint16_t larger;  // The larger of its two halves.
};

template <typename Count>
Numbers Sweep(const Numbers& numbers) {
  const std::size_t size = numbers.size();
  std::vector<Item> items(size);
  std::vector<std::uint16_t> key(size);  // Twice the smaller half, plus 1 if the number is rising.
  for (std::size_t i = 0; i < size; ++i) {
    const Halves halves = Split(numbers[i]);
    items[i].odd = halves.odd;
    items[i].larger = std::max(halves.odd, halves.even);
    key[i] =
        static_cast<std::uint16_t>(2 * std::min(halves.odd, halves.even) + CountsItself(halves));
  }

  // Each count goes one cell up, so that a running total says how many are smaller. RunningTotals
  // needs a multiple of 8 cells.
  std::vector<Count> odd_below(kHalfLimit + 8);
  std::vector<Count> next_place(2 * kHalfLimit + 8);
  for (std::size_t i = 0; i < size; ++i) {
    ++odd_below[items[i].odd + 1];
    ++next_place[key[i] + 1];
  }
  RunningTotals(odd_below);
  RunningTotals(next_place);
  std::vector<Count> order(size);
  for (std::size_t i = 0; i < size; ++i) order[next_place[key[i]]++] = static_cast<Count>(i);
  TRACE("ordered", (odd_below.size() + next_place.size()) * sizeof(Count) / 16, order);
  // In a loop of their own, these jumps through memory overlap. In the sweep, each would wait.
  std::vector<Item> sorted(size);
  for (std::size_t at = 0; at < size; ++at) sorted[at] = items[order[at]];

  Numbers answers(size);
  std::array<WideTree<Count>, 2> trees;  // The larger halves so far: falling, then rising.
  for (Number at = 0; at < size; ++at) {
    const Number odd = sorted[at].odd;
    const Number larger = sorted[at].larger;
    const Number rising = (odd - larger) >> 31U;  // The sign bit: 1 if odd < larger.
    const Number earlier = trees[1].CountAbove(odd);
    // Of those swept, only falling numbers can have an odd half that reaches even(X).
    const Number swept_below = at + 1 - trees[0].CountAbove(larger - rising);
    const Number later = rising * (odd_below[larger] - swept_below);
    trees[rising].Add(larger);
    answers[order[at]] = earlier + later;
    TRACE("swept", order[at], rising, earlier, later);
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
