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
#include <vector>

#include "approaches/bosumflat/fast_split.h"
#include "approaches/bosumflat/histogram.h"
#include "approaches/bosumflat/piles.h"
#include "common/numbers.h"
#include "common/trace.h"

namespace {

// Dealing into 10,000 piles is quick only while the piles fit in the cache, so deal in batches.
constexpr std::size_t kBatch = 400'000;

struct Batch {
  Piles<Half> points;       // even(Y), in the pile of odd(Y).
  Piles<Number> questions;  // odd(X), in the pile of even(X). The answer takes its place.
};

// First, put each number into its two piles. `slots` notes where each one's question went.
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

void AnswerQuestions(Pile<Number> questions, Half step, Histogram& histogram) {
  if (questions.empty()) return;
  histogram.SumIfChanged();
  for (Number& question : questions) {
    const auto odd = static_cast<Half>(question);
    question = histogram.CountAbove(odd) - CountsItself({odd, step});
    TRACE("asked", odd, step, question);
  }
}

// Second, sweep. At each step the questions go before the points, since a tie does not count.
void Sweep(std::vector<Batch>& batches) {
  Histogram histogram;
  for (Half step = 0; step < kHalfLimit; ++step) {
    for (Batch& batch : batches) {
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

// Third, replace each number's slot by the answer that now lies there.
void Collect(const std::vector<Batch>& batches, Number* slots) {
  Numbers answers;
  for (const Batch& batch : batches) {
    answers = batch.questions.items;  // Copying in order brings the batch back into the cache.
    for (std::size_t i = 0; i < answers.size(); ++i) slots[i] = answers[slots[i]];
    slots += answers.size();
  }
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  Numbers answers(numbers.size());  // Until Collect, it holds the slots.
  std::vector<Batch> batches;
  std::vector<Halves> halves;
  for (std::size_t first = 0; first < numbers.size(); first += kBatch) {
    halves.resize(std::min(kBatch, numbers.size() - first));
    for (std::size_t i = 0; i < halves.size(); ++i) halves[i] = FastSplit(numbers[first + i]);
    batches.push_back(Deal(halves, &answers[first]));
  }
  Sweep(batches);
  Collect(batches, answers.data());
  return answers;
}
