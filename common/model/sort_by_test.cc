#include "common/model/sort_by.h"

#include <memory>

#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("SortBy keeps ties in their order, and moves what cannot be copied") {
  std::vector<std::unique_ptr<int>> items;
  for (int item = 0; item < 100; ++item) items.push_back(std::make_unique<int>(item));
  SortBy(items, [](const auto& item) { return -(*item % 2); });
  REQUIRE(items.size() == 100);
  for (int at = 0; at < 100; ++at) CHECK(*items[at] == (at < 50 ? 2 * at + 1 : 2 * (at - 50)));
}

}  // namespace
}  // namespace digitlab
