// Looking up what the user named on the command line.
#pragma once

#include <string>
#include <vector>

#include "common/model/status.h"
#include "common/text/text_format.h"

namespace digitlab {

// Finds the item with this name, or fails with the list of valid names.
template <typename Item>
absl::StatusOr<const Item*> FindNamed(const std::vector<Item>& items, const std::string& name,
                                      const std::string& kind) {
  std::string valid;
  for (const Item& item : items) {
    if (item.name == name) return &item;
    valid += (valid.empty() ? "" : ", ") + item.name;
  }
  return BadInput("there is no " + kind + " '" + Printable(name) + "'; choose from " + valid);
}

}  // namespace digitlab
