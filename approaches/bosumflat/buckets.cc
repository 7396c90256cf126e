// buckets: sorting settles one comparison, and two rows of counters count the other.
// Take each X in order of its even half. By then a bag holds even(Y) for every Y with
// odd(Y) < even(X), and X asks it how many of those are above odd(X).
// Cost: O(N log N + N√V) time, O(N + V) memory, where V is 10,000.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

namespace {

constexpr int kBucketSize = 100;  // The square root of 10,000.
constexpr int kBuckets = (kHalfLimit + kBucketSize - 1) / kBucketSize;

struct Bag {
  Numbers of_value = Numbers(kBuckets * kBucketSize);
  Numbers in_bucket = Numbers(kBuckets);

  void Add(int value) {
    ++of_value[value];
    ++in_bucket[value / kBucketSize];
  }

  // Above 1691 lie the single values 1692 to 1699, and then the whole buckets 17 to 99.
  Number CountAbove(int value) const {
    const int next_bucket = value / kBucketSize + 1;
    Number singles = 0;
    for (int above = value + 1; above < next_bucket * kBucketSize; ++above)
      singles += of_value[above];
    Number wholes = 0;
    for (int bucket = next_bucket; bucket < kBuckets; ++bucket) wholes += in_bucket[bucket];
    TRACE("buckets-read", kBucketSize, singles, wholes);
    return singles + wholes;
  }
};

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
  TRACE("sorted-for-bag");

  Numbers answers(numbers.size());
  Bag bag;
  std::size_t added = 0;
  for (const Item& x : by_even) {
    for (; added < by_odd.size() && by_odd[added].halves.odd < x.halves.even; ++added) {
      bag.Add(by_odd[added].halves.even);
      TRACE("bagged", by_odd[added].halves.odd, by_odd[added].halves.even, kBucketSize);
    }
    answers[x.index] = bag.CountAbove(x.halves.odd) - CountsItself(x.halves);
    TRACE("answer", x.index, answers[x.index]);
  }
  return answers;
}
