// histogram-sweep: when N is far above the 10,000 values of a half, many numbers share each step of
// the sweep. So drop the tree: keep a plain histogram, and sum it afresh once a step.
// Cost: O(N + V²) time, O(N + V) memory, where V is 10,000.
//
// Each number acts twice: it is a point at step odd, and it asks a question at step even. With the
// halves A = (1, 4), B = (2, 3) and C = (3, 2):
//   step 1                                      A adds the height 4
//   step 2   C asks "above 3?" and finds 4      B adds the height 3
//   step 3   B asks "above 2?" and finds 4, 3   C adds the height 2
//   step 4   A asks "above 1?" and finds 4, 3, 2
// A and B have found themselves too, so the answers are A 2, B 1 and C 1.

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "approaches/bosumflat/fast_split.h"
#include "approaches/bosumflat/histogram.h"
#include "approaches/bosumflat/piles.h"
#include "common/numbers.h"
#include "common/trace.h"

namespace {

// Dealing into 10,000 piles is quick only while the piles fit in the cache, so deal in batches.
constexpr std::size_t kBatch = 400'000;

// Where a point or a question lies: the step of the sweep that reaches it, and its height.
struct Spot {
  Half step;
  Half height;
};

Spot PointOf(Halves halves) { return {halves.odd, halves.even}; }
Spot QuestionOf(Halves halves) { return {halves.even, halves.odd}; }

// A question is kept on a card. The card shows its height until the answer is written over that,
// which saves an array.
using Card = Number;

// Where a number's card lies among its batch's cards, so that we can find the answer again.
using Slot = Number;

// A pile for each step.
struct Batch {
  Piles<Half> points;  // Their heights.
  Piles<Card> questions;
};

// First, put each number into its two piles, and note its slot.
Batch Deal(const std::vector<Halves>& all, Slot* slots) {
  Batch batch;
  for (const Halves halves : all) {
    batch.points.Expect(PointOf(halves).step);
    batch.questions.Expect(QuestionOf(halves).step);
  }
  batch.points.MakeRoom();
  for (const Halves halves : all) {
    const Spot point = PointOf(halves);
    batch.points.Put(point.step, point.height);
  }
  batch.questions.MakeRoom();
  for (const Halves halves : all) {
    const Spot question = QuestionOf(halves);
    *slots++ = batch.questions.Put(question.step, question.height);
  }
  TRACE("dealt", batch.points.starts.size() + batch.questions.starts.size(), 2 * all.size());
  return batch;
}

void AnswerQuestions(Pile<Card> questions, Half step, Histogram& histogram) {
  if (questions.empty()) return;  // The sum is the slow part, so it waits until someone asks.
  histogram.SumIfChanged();
  for (Card& card : questions) {
    const auto height = static_cast<Half>(card);
    const Halves asker = {height, step};
    const Number answer = histogram.CountAbove(height) - CountsItself(asker);
    TRACE("asked", height, step, answer);
    card = answer;
  }
}

// Second, sweep. At each step the questions go before the points, since a tie does not count.
void Sweep(std::vector<Batch>& batches) {
  Histogram histogram;
  for (Half step = 0; step < kHalfLimit; ++step) {
    for (Batch& batch : batches) {
      // Only hints, so that the next steps' piles are in the cache when we get there.
      batch.questions.FetchAfter(step);
      batch.points.FetchAfter(step);
      AnswerQuestions(batch.questions.At(step), step, histogram);
    }
    for (Batch& batch : batches) {
      for (const Half height : batch.points.At(step)) {
        histogram.Add(height);
        TRACE("tallied", step, height);
      }
    }
  }
}

// Third, trade each number's slot for the answer on the card there. That too saves an array.
Numbers Collect(const std::vector<Batch>& batches, std::vector<Slot> slots) {
  std::vector<Card> cards;
  Slot* batch_slots = slots.data();
  for (const Batch& batch : batches) {
    cards = batch.questions.items;  // Copying in order brings the batch back into the cache.
    for (std::size_t i = 0; i < cards.size(); ++i) batch_slots[i] = cards[batch_slots[i]];
    batch_slots += cards.size();
  }
  return slots;
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  std::vector<Slot> slots(numbers.size());
  std::vector<Batch> batches;
  std::vector<Halves> halves;
  for (std::size_t first = 0; first < numbers.size(); first += kBatch) {
    halves.resize(std::min(kBatch, numbers.size() - first));
    for (std::size_t i = 0; i < halves.size(); ++i) halves[i] = FastSplit(numbers[first + i]);
    batches.push_back(Deal(halves, &slots[first]));
  }
  Sweep(batches);
  return Collect(batches, std::move(slots));
}
