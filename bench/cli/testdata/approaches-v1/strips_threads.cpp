// strips-threads: `strips` on every core. Each batch is a task, and so is each run of 16 strips.
// Cost: O(N + V²) work, shared between the threads; O(N + V) memory, and a table for each thread.
//
// A run needs the totals of all the runs before it. So it first works out what it will add to them,
// which is quick, and hands that on. The next run can then start, long before this one ends.

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "approaches/bosumflat/strip_batch.h"
#include "common/numbers.h"
#include "common/threads.h"
#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/bosumflat/strips_threads.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "approaches/bosumflat/strip_table-inl.h"

#if HWY_ONCE
namespace {

HWY_EXPORT(SplitAll);
HWY_EXPORT(SweepStrip);

using digitlab::InTurn;

constexpr int kRun = 16;  // Neighbouring piles share cache lines, so one thread takes several.

// What the strips from `first` up to `end` add to the totals: a histogram, summed like a table.
Numbers AddedByRun(std::vector<Batch>& batches, int first, int end) {
  Numbers rows(2 * kStripValues);
  for (Batch& batch : batches) {
    for (int strip = first; strip < end; ++strip) {
      for (const Number cell : batch.cells.At(strip)) ++rows[FirstRow(strip) + cell / kRowLanes];
    }
  }
  Number rising = 0;
  Number falling = 0;
  for (int row = 2 * kStripValues - 2; row >= FirstRow(end); row -= 2) {
    falling += std::exchange(rows[row + 1], rising);
    rising += std::exchange(rows[row], falling);
  }
  return rows;
}

void SweepRun(std::vector<Batch>& batches, int first, Totals& shared, const InTurn& in_turn) {
  const int end = std::min(first + kRun, kStrips);
  const Numbers added = AddedByRun(batches, first, end);
  Totals own;
  in_turn([&] {
    own = shared;
    for (int row = FirstRow(end); row < 2 * kStripValues; ++row) shared.by_row[row] += added[row];
  });
  TRACE("strips turn", first, end);
  for (int strip = first; strip < end; ++strip)
    HWY_DYNAMIC_DISPATCH(SweepStrip)(batches, strip, own);
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  std::vector<Batch> batches((numbers.size() + kBatch - 1) / kBatch);
  Numbers answers;
  answers.reserve(numbers.size());  // So it never moves while other threads write to it.
  digitlab::ShareOutWithTurns(batches.size(), [&](std::size_t task, const InTurn& in_turn) {
    const std::size_t first = task * kBatch;
    const std::size_t size = std::min(kBatch, numbers.size() - first);
    Number* slots = nullptr;
    in_turn([&] {
      answers.resize(first + size);
      slots = &answers[first];
    });
    batches[task] = Deal(HWY_DYNAMIC_DISPATCH(SplitAll)(&numbers[first], size, slots), slots);
  });

  Totals totals(batches);
  digitlab::ShareOutWithTurns(kStrips / kRun + 1, [&](std::size_t task, const InTurn& in_turn) {
    SweepRun(batches, static_cast<int>(task) * kRun, totals, in_turn);
  });

  digitlab::ShareOut(batches.size(),
                     [&](std::size_t task) { Collect(batches[task], &answers[task * kBatch]); });
  return answers;
}
#endif
