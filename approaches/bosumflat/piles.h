// A counting sort into piles, which lie end to end in one array.
// Call Expect for every item, then MakeRoom, then Put for every item.
//
// With three piles, and items for the piles 2, 0 and 2, `starts` goes like this:
//   Expect counts two cells up        0 0 1 0 2
//   MakeRoom takes running totals     0 0 1 1 3    starts[p + 1] is pile p's next free slot
//   Put moves that cell along         0 1 1 3 3    pile p runs from starts[p] up to starts[p + 1]
#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"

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
    for (int ahead = 16; ahead <= 64; ahead += 16) __builtin_prefetch(At(pile).end() + ahead);
  }
};

}  // namespace
