// histogram-sweep: when N is far above the 10,000 values of a half, many numbers share each step of
// the sweep. So drop the tree: keep a plain histogram, and sum it afresh once a step.
// Cost: O(N + V²) time, O(N + V) memory, where V is 10,000.

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "approaches/bosumflat/histogram.h"
#include "common/numbers.h"
#include "common/trace.h"

namespace {

// Dealing into 10,000 piles is quick only while the piles fit in the cache, so deal in batches.
constexpr std::size_t kBatch = 400'000;

// A counting sort: Expect every item, MakeRoom, then Put every item. While putting, starts[p + 1]
// is pile p's next free slot. Afterwards pile p is items[starts[p]] up to items[starts[p + 1]].
template <typename Item>
struct Piles {
  Numbers starts = Numbers(kHalfLimit + 2);
  std::vector<Item> items;

  void Expect(Half pile) { ++starts[pile + 2]; }
  void MakeRoom() {
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    items.resize(starts.back());
  }
  Number Put(Half pile, Half item) {
    const Number slot = starts[pile + 1]++;
    items[slot] = item;
    return slot;
  }
  Item* Start(int pile) { return items.data() + starts[pile]; }
  // Asks the CPU to start loading what the next steps will need. A prefetch cannot fault.
  void FetchAhead(int step) {
    for (int ahead = 16; ahead <= 64; ahead += 16) __builtin_prefetch(Start(step + 1) + ahead);
  }
};

struct Batch {
  Piles<Half> points;       // even(Y), in the pile of odd(Y).
  Piles<Number> questions;  // odd(X), in the pile of even(X). The answer takes its place.
};

// Also notes the slot of each number's question.
Batch Deal(const std::vector<Halves>& all, Number* slots) {
  Batch batch;
  for (const Halves halves : all) {
    batch.points.Expect(halves.odd);
    batch.questions.Expect(halves.even);
  }
  batch.points.MakeRoom();
  for (const Halves y : all) batch.points.Put(y.odd, y.even);
  batch.questions.MakeRoom();
  for (const Halves x : all) *slots++ = batch.questions.Put(x.even, x.odd);
  TRACE("dealt", batch.points.starts.size() + batch.questions.starts.size(), 2 * all.size());
  return batch;
}

void Sweep(std::vector<Batch>& batches) {
  Histogram histogram;
  for (Half step = 0; step < kHalfLimit; ++step) {
    for (Batch& batch : batches) {
      batch.questions.FetchAhead(step);
      batch.points.FetchAhead(step);
      Number* const end = batch.questions.Start(step + 1);
      if (batch.questions.Start(step) != end) histogram.SumIfChanged();
      for (Number* question = batch.questions.Start(step); question != end; ++question) {
        const auto odd = static_cast<Half>(*question);
        *question = histogram.CountAbove(odd) - CountsItself({odd, step});
        TRACE("asked", odd, step, *question);
      }
    }
    for (Batch& batch : batches) {
      for (const Half* even = batch.points.Start(step); even != batch.points.Start(step + 1);
           ++even) {
        histogram.Add(*even);
        TRACE("tallied", step, *even);
      }
    }
  }
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  Numbers answers(numbers.size());  // Until the end, it holds the slots.
  std::vector<Batch> batches;
  std::vector<Halves> halves;
  for (std::size_t first = 0; first < numbers.size(); first += kBatch) {
    halves.resize(std::min(kBatch, numbers.size() - first));
    for (std::size_t i = 0; i < halves.size(); ++i) halves[i] = Split(numbers[first + i]);
    batches.push_back(Deal(halves, &answers[first]));
  }
  Sweep(batches);
  Numbers nearby;
  auto answer = answers.begin();
  for (const Batch& batch : batches) {
    nearby = batch.questions.items;  // Copying in order brings the batch back into the cache.
    for (const auto end = answer + nearby.size(); answer != end; ++answer)
      *answer = nearby[*answer];
  }
  return answers;
}
