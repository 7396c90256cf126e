// bosumflat, solved by the buckets approach.
// It reads standard input and writes standard output.
//
// buckets: sorting settles one comparison, and two rows of counters count the other.
// Take each X in order of its even half. By then a bag holds even(Y) for every Y with
// odd(Y) < even(X), and X asks it how many of those are above odd(X).
// Cost: O(N log N + N√V) time, O(N + V) memory, where V is 10,000.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <vector>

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
    return a.halves.odd < b.halves.odd;
  });
  std::sort(by_even.begin(), by_even.end(), [](const Item& a, const Item& b) {
    return a.halves.even < b.halves.even;
  });

  Numbers answers(numbers.size());
  Bag bag;
  std::size_t added = 0;
  for (const Item& x : by_even) {
    for (; added < by_odd.size() && by_odd[added].halves.odd < x.halves.even; ++added) {
      bag.Add(by_odd[added].halves.even);
    }
    answers[x.index] = bag.CountAbove(x.halves.odd) - CountsItself(x.halves);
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
