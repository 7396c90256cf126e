// bosumflat, solved by the counting-fenwick approach.
// It reads standard input and writes standard output.
//
// counting-fenwick: the same sweep, but the halves are below 10,000, so counting puts them in order
// with no comparisons at all.
// Cost: O(N log V + V) time, O(N + V) memory, where V is 10,000.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <vector>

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

// A binary indexed (Fenwick) tree: counts values, and says how many are at most a given one.
// Cost: O(log V) for each, where the values are below V.

namespace {

class FenwickTree {
 public:
  explicit FenwickTree(int limit) : limit_(limit), cells_(limit + 1) {}

  void Add(int value) {
    for (int cell = value + 1; cell <= limit_; cell += LowestBit(cell)) {
      ++cells_[cell];
    }
  }

  Number CountUpTo(int value) const {
    Number count = 0;
    for (int cell = value + 1; cell > 0; cell -= LowestBit(cell)) {
      count += cells_[cell];
    }
    return count;
  }

 private:
  static int LowestBit(int cell) { return cell & -cell; }

  int limit_;
  Numbers cells_;  // Cell c counts the LowestBit(c) values that lie just below c.
};

}  // namespace

namespace {

struct Item {
  Halves halves;
  Number index;
};

// Counts each key, turns the counts into starting places, and deals the items out.
template <typename Key>
std::vector<Item> CountingSort(const std::vector<Item>& items, Key key) {
  Numbers next_place(kHalfLimit + 1);
  for (const Item& item : items) ++next_place[key(item) + 1];
  std::partial_sum(next_place.begin(), next_place.end(), next_place.begin());
  std::vector<Item> sorted(items.size());
  for (const Item& item : items) sorted[next_place[key(item)]++] = item;
  return sorted;
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  std::vector<Item> items(numbers.size());
  for (Number index = 0; index < numbers.size(); ++index)
    items[index] = {FastSplit(numbers[index]), index};
  const auto by_odd = CountingSort(items, [](const Item& item) { return item.halves.odd; });
  const auto by_even = CountingSort(items, [](const Item& item) { return item.halves.even; });

  Numbers answers(numbers.size());
  FenwickTree tree(kHalfLimit);
  auto y = by_odd.begin();
  for (const Item& x : by_even) {
    for (; y != by_odd.end() && y->halves.odd < x.halves.even; ++y) {
      tree.Add(y->halves.even);
    }
    const auto added = static_cast<Number>(y - by_odd.begin());
    answers[x.index] = added - tree.CountUpTo(x.halves.odd) - CountsItself(x.halves);
  }
  return answers;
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
