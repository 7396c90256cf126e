// sort-fenwick: sorting settles one comparison, and a tree counts the other.
// Take each X in order of its even half. By then the tree holds every Y with odd(Y) < even(X), and
// it counts those with even(Y) > odd(X).
// Cost: O(N log N) time, O(N) memory.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/bosumflat/fenwick_tree.h"
#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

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
    TRACE("compared");
    return a.halves.odd < b.halves.odd;
  });
  std::sort(by_even.begin(), by_even.end(), [](const Item& a, const Item& b) {
    TRACE("compared");
    return a.halves.even < b.halves.even;
  });
  TRACE("sorted");

  Numbers answers(numbers.size());
  FenwickTree tree(kHalfLimit);
  Number added = 0;
  for (const Item& x : by_even) {
    for (; added < by_odd.size() && by_odd[added].halves.odd < x.halves.even; ++added) {
      tree.Add(by_odd[added].halves.even);
      TRACE("added", by_odd[added].halves.odd, by_odd[added].halves.even);
    }
    answers[x.index] = added - tree.CountUpTo(x.halves.odd) - CountsItself(x.halves);
    TRACE("answer", x.index, answers[x.index]);
  }
  return answers;
}
