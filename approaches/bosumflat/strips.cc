// strips: wide-tree's one sort, histogram-sweep's sums, and 15 steps of the sweep at a time.
// Cost: O(N + V²) time, O(N + V) memory, where V is 10,000.
//
// Call a number rising if odd < even, and falling otherwise, and see it as the range from its
// smaller half to its larger. The Y that make X sulk are then easy to count:
//   if X falls, they are the rising ranges that enclose it;
//   if X rises, they are all with odd(Y) < even(X), less all with even(Y) <= odd(X), plus those
//   that were taken off without being counted: the falling ranges that enclose it.
// So the sweep asks one thing: how many of the other kind start before this one and end after it?

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/bosumflat/strip_batch.h"
#include "common/numbers.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/bosumflat/strips.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "approaches/bosumflat/strip_table-inl.h"

#if HWY_ONCE
namespace {

HWY_EXPORT(SplitAll);
HWY_EXPORT(SweepStrip);

}  // namespace

Numbers solve(const Numbers& numbers) {
  // 1. Deal a batch at a time. Until step 3, `answers` holds the slots.
  std::vector<Batch> batches;
  Numbers answers;
  answers.reserve(numbers.size());
  for (std::size_t first = 0; first < numbers.size(); first += kBatch) {
    const std::size_t size = std::min(kBatch, numbers.size() - first);
    answers.resize(first + size);
    const SplitBatch split = HWY_DYNAMIC_DISPATCH(SplitAll)(&numbers[first], size, &answers[first]);
    batches.push_back(Deal(split, &answers[first]));
  }

  // 2. Sweep, a strip at a time.
  Totals totals(batches);
  for (int strip = 0; strip < kStrips; ++strip)
    HWY_DYNAMIC_DISPATCH(SweepStrip)(batches, strip, totals);

  // 3. Put the answers back in input order.
  for (std::size_t at = 0; at < batches.size(); ++at) Collect(batches[at], &answers[at * kBatch]);
  return answers;
}
#endif
