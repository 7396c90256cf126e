// Sorting for code that nothing times. Each use of std::stable_sort compiles a hundred functions;
// these share one.
#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"

namespace digitlab {

// The places from 0 to count - 1, sorted. Ties keep their order.
std::vector<std::size_t> SortedPlaces(std::size_t count,
                                      absl::FunctionRef<bool(std::size_t, std::size_t)> before);

// The smallest key first; ties keep their order. The key is a function or a member.
template <typename Item, typename Key>
void SortBy(std::vector<Item>& items, Key key) {
  const auto before = [&](std::size_t left, std::size_t right) {
    return std::invoke(key, items[left]) < std::invoke(key, items[right]);
  };
  std::vector<Item> sorted;
  for (const std::size_t at : SortedPlaces(items.size(), before))
    sorted.push_back(std::move(items[at]));
  items.swap(sorted);
}

template <typename Item>
void Sort(std::vector<Item>& items) {
  SortBy(items, std::identity());
}

}  // namespace digitlab
