// A number is a point in a cube, and its region is a box with one corner free. A sweep settles one
// comparison: when X asks, the bag holds just the Y with a(Y) < c(X). The bag settles the other
// two, so it is a Fenwick tree of Fenwick trees: O(N log^2 1000).
//
// X lies in its own region when a < b < c. Sulking is not mutual: 129000000 sulks at
// 567000000, but not the other way round.
#include <cstddef>
#include <vector>

#include "common/numbers.h"

const int kParts = 1000;

struct Parts {
  int a = 0, b = 0, c = 0;
};

Parts deal(Number number) {
  Parts parts;
  for (int worth = 1; worth < kParts; worth *= 10, number /= 1000) {
    parts.a += static_cast<int>(number / 100 % 10) * worth;
    parts.b += static_cast<int>(number / 10 % 10) * worth;
    parts.c += static_cast<int>(number % 10) * worth;
  }
  return parts;
}

// The part p has the index kParts - p, so that "above p" is a prefix.
class Bag {
 public:
  void add(int b, int c) {
    for (int row = kParts - b; row <= kParts; row += row & -row) {
      for (int cell = kParts - c; cell <= kParts; cell += cell & -cell) ++tree_[row][cell];
    }
  }

  Number count_above(int b, int c) const {
    Number count = 0;
    for (int row = kParts - b - 1; row > 0; row -= row & -row) {
      for (int cell = kParts - c - 1; cell > 0; cell -= cell & -cell) count += tree_[row][cell];
    }
    return count;
  }

 private:
  std::vector<Numbers> tree_ = std::vector<Numbers>(kParts + 1, Numbers(kParts + 1));
};

Numbers solve(const Numbers& numbers) {
  std::vector<Parts> parts;
  std::vector<std::vector<std::size_t>> with_a(kParts), with_c(kParts);
  for (const Number number : numbers) {
    const Parts dealt = deal(number);
    with_a[dealt.a].push_back(parts.size());
    with_c[dealt.c].push_back(parts.size());
    parts.push_back(dealt);
  }

  Bag bag;
  Numbers counts(numbers.size());
  for (int line = 0; line < kParts; ++line) {
    for (const std::size_t x : with_c[line]) {
      const bool itself = parts[x].a < parts[x].b && parts[x].b < parts[x].c;
      counts[x] = bag.count_above(parts[x].a, parts[x].b) - (itself ? 1 : 0);
    }
    for (const std::size_t y : with_a[line]) bag.add(parts[y].b, parts[y].c);
  }
  return counts;
}
