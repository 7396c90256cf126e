// Joining vectors, in fewer words than insert() takes, and with less to compile.
#pragma once

#include <utility>
#include <vector>

namespace digitlab {

template <typename Item>
void Extend(std::vector<Item>& items, std::vector<Item> more) {
  for (Item& item : more) items.push_back(std::move(item));
}

}  // namespace digitlab
