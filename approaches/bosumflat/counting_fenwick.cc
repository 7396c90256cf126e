// counting-fenwick: the same sweep, but the halves are below 10,000, so counting puts them in order
// with no comparisons at all.
// Cost: O(N log V + V) time, O(N + V) memory, where V is 10,000.

#include <algorithm>
#include <numeric>
#include <vector>

#include "approaches/bosumflat/fast_split.h"
#include "approaches/bosumflat/fenwick_tree.h"
#include "common/numbers.h"
#include "common/trace.h"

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
  TRACE("counting-sort", next_place.size(), items.size());
  return sorted;
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  std::vector<Item> items(numbers.size());
  for (Number index = 0; index < numbers.size(); ++index)
    items[index] = {FastSplit(numbers[index]), index};
  const auto by_odd = CountingSort(items, [](const Item& item) { return item.halves.odd; });
  const auto by_even = CountingSort(items, [](const Item& item) { return item.halves.even; });
  TRACE("sorted");

  Numbers answers(numbers.size());
  FenwickTree tree(kHalfLimit);
  auto y = by_odd.begin();
  for (const Item& x : by_even) {
    for (; y != by_odd.end() && y->halves.odd < x.halves.even; ++y) {
      tree.Add(y->halves.even);
      TRACE("added", y->halves.odd, y->halves.even);
    }
    const auto added = static_cast<Number>(y - by_odd.begin());
    answers[x.index] = added - tree.CountUpTo(x.halves.odd) - CountsItself(x.halves);
    TRACE("answer", x.index, answers[x.index]);
  }
  return answers;
}
