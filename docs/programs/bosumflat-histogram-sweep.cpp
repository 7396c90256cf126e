// bosumflat, solved by the histogram-sweep approach.
// It reads standard input and writes standard output.
//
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
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

// Standard C++ cannot ask for memory ahead of time. It is only a hint, so this file does without.
inline void portable_prefetch(const void* /*address*/) {}

// Split, for the rungs so quick that the digit loop would be a large part of their time.

// A number's two halves: 15629013 has the odd half 1691 and the even half 5203.

// What a batch approach takes and gives back.

using Number = std::uint32_t;
using Numbers = std::vector<Number>;

using Half = std::int16_t;
constexpr int kHalfLimit = 10000;  // Every half is below this.

struct Halves {
  Half odd;   // The 1st, 3rd, 5th and 7th digits.
  Half even;  // The 2nd, 4th, 6th and 8th.
};

// Peels the digits off from the right, two at a time: one for each half.
inline Halves Split(Number number) {
  Number odd = 0;
  Number even = 0;
  for (Number power = 1; power <= 1000; power *= 10) {
    even += number % 10 * power;
    number /= 10;
    odd += number % 10 * power;
    number /= 10;
  }
  return {static_cast<Half>(odd), static_cast<Half>(even)};
}

// A number passes the test against itself exactly when this is 1, and must then take itself off.
inline Number CountsItself(Halves halves) { return halves.odd < halves.even ? 1 : 0; }

// In the digit loop each step waits for the one before, and needs 32 bits. This cuts 15629013 into
// 15, 62, 90 and 13, which fit in 16 bits, so a compiler can split twice as many numbers at once.
inline Halves FastSplit(Number number) {
  using Small = std::uint16_t;
  const auto front = static_cast<Small>(number / 10000);
  const auto back = static_cast<Small>(number - front * 10000U);
  const auto a = static_cast<Small>(front / 100);
  const auto b = static_cast<Small>(front % 100);
  const auto c = static_cast<Small>(back / 100);
  const auto d = static_cast<Small>(back % 100);
  // The tens make the odd half. Take them away from the pairs, and the units are left.
  const auto odd = static_cast<Half>(a / 10 * 1000 + b / 10 * 100 + c / 10 * 10 + d / 10);
  const auto even = static_cast<Half>(a * 1000 + b * 100 + c * 10 + d - odd * 10);
  return {odd, even};
}

// Counts halves, and after one pass over the counts says how many lie above any value.
//
// One long running sum would have to go cell by cell. So the values run down the columns of a
// table, and the compiler sums many columns at once. With 3 rows and 2 columns:
//   values   counts   above_in_column_
//    0  3     1  0      2  5
//    1  4     0  4      2  1       Above the value 1 lie 2 in its own column,
//    2  5     2  1      0  0       and 5 in the later columns: 7 in all.

namespace {

class Histogram {
 public:
  void Add(unsigned value) {
    ++counts_[Cell(value)];
    changed_ = true;
  }

  void SumIfChanged() {
    if (!changed_) return;
    changed_ = false;
    // Every column's running sum, from its highest value down.
    std::array<Number, kColumns> sums{};
    for (std::size_t row = kRows; row-- > 0;) {
      for (std::size_t column = 0; column < kColumns; ++column) {
        above_in_column_[row * kColumns + column] = sums[column];
        sums[column] += counts_[row * kColumns + column];
      }
    }
    // Each sum now covers a whole column. Add those up from the last column back.
    for (std::size_t next = kColumns - 1; next > 0; --next) {
      in_later_columns_[next - 1] = in_later_columns_[next] + sums[next];
    }
  }

  Number CountAbove(unsigned value) const {
    return above_in_column_[Cell(value)] + in_later_columns_[Column(value)];
  }

 private:
  static constexpr unsigned kRows = 256;
  static constexpr unsigned kColumns = 40;  // Few enough for their sums to stay in registers.

  static unsigned Row(unsigned value) { return value % kRows; }
  static unsigned Column(unsigned value) { return value / kRows; }
  static unsigned Cell(unsigned value) { return Row(value) * kColumns + Column(value); }

  std::array<Number, kRows * kColumns> counts_{};
  std::array<Number, kRows * kColumns> above_in_column_{};
  std::array<Number, kColumns> in_later_columns_{};
  bool changed_ = false;
};

}  // namespace

// A counting sort into piles, which lie end to end in one array.
// Call Expect for every item, then MakeRoom, then Put for every item.
//
// With three piles, and items for the piles 2, 0 and 2, `starts` goes like this:
//   Expect counts two cells up        0 0 1 0 2
//   MakeRoom takes running totals     0 0 1 1 3    starts[p + 1] is pile p's next free slot
//   Put moves that cell along         0 1 1 3 3    pile p runs from starts[p] up to starts[p + 1]

namespace {

// The items of one pile, for a `for` loop to go through.
template <typename Item>
struct Pile {
  Item* first;
  Item* past_last;

  Item* begin() const { return first; }
  Item* end() const { return past_last; }
  bool empty() const { return first == past_last; }
  std::size_t size() const { return past_last - first; }
};

template <typename Item, int kPiles = kHalfLimit>
struct Piles {
  Numbers starts = Numbers(kPiles + 2);
  std::vector<Item> items;

  void Expect(int pile) { ++starts[pile + 2]; }

  void MakeRoom() {
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    items.resize(starts.back());
  }

  // Says which slot of `items` it took.
  Number Put(int pile, Item item) {
    const Number slot = starts[pile + 1]++;
    items[slot] = item;
    return slot;
  }

  Pile<Item> At(int pile) { return {items.data() + starts[pile], items.data() + starts[pile + 1]}; }

  // Only a hint: the CPU may start to load what follows this pile. A prefetch cannot fault.
  void FetchAfter(int pile) {
    for (int ahead = 16; ahead <= 64; ahead += 16) portable_prefetch(At(pile).end() + ahead);
  }
};

}  // namespace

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
  return batch;
}

void AnswerQuestions(Pile<Card> questions, Half step, Histogram& histogram) {
  if (questions.empty()) return;  // The sum is the slow part, so it waits until someone asks.
  histogram.SumIfChanged();
  for (Card& card : questions) {
    const auto height = static_cast<Half>(card);
    const Halves asker = {height, step};
    const Number answer = histogram.CountAbove(height) - CountsItself(asker);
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

int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1) return 1;
  Numbers numbers(count);
  for (int i = 0; i < count; ++i) {
    if (std::scanf("%u", &numbers[i]) != 1) return 1;
  }

  const Numbers answer = solve(numbers);

  for (std::size_t i = 0; i < answer.size(); ++i) std::printf(i == 0 ? "%u" : " %u", answer[i]);
  std::printf("\n");
}
