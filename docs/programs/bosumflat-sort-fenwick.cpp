// bosumflat, solved by the sort-fenwick approach.
// It reads standard input and writes standard output.
//
// sort-fenwick: sorting settles one comparison, and a tree counts the other.
// Take each X in order of its even half. By then the tree holds every Y with odd(Y) < even(X), and
// it counts those with even(Y) > odd(X).
// Cost: O(N log N) time, O(N) memory.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <vector>

// A binary indexed (Fenwick) tree: counts values, and says how many are at most a given one.
// Cost: O(log V) for each, where the values are below V.

// What a batch approach takes and gives back.

using Number = std::uint32_t;
using Numbers = std::vector<Number>;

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

// A number's two halves: 15629013 has the odd half 1691 and the even half 5203.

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

namespace {

struct Item {
  Halves halves;
  Number index;
};

}  // namespace

Numbers solve(const Numbers& numbers) {
  std::vector<Item> by_odd(numbers.size());
  for (Number index = 0; index < numbers.size(); ++index)
    by_odd[index] = {Split(numbers[index]), index};
  std::vector<Item> by_even = by_odd;
  std::sort(by_odd.begin(), by_odd.end(), [](const Item& a, const Item& b) {
    return a.halves.odd < b.halves.odd;
  });
  std::sort(by_even.begin(), by_even.end(), [](const Item& a, const Item& b) {
    return a.halves.even < b.halves.even;
  });

  Numbers answers(numbers.size());
  FenwickTree tree(kHalfLimit);
  Number added = 0;
  for (const Item& x : by_even) {
    for (; added < by_odd.size() && by_odd[added].halves.odd < x.halves.even; ++added) {
      tree.Add(by_odd[added].halves.even);
    }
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
