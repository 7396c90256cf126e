#include "common/model/sort_by.h"

#include <algorithm>
#include <numeric>

namespace digitlab {

std::vector<std::size_t> SortedPlaces(std::size_t count,
                                      absl::FunctionRef<bool(std::size_t, std::size_t)> before) {
  std::vector<std::size_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(), before);
  return places;
}

}  // namespace digitlab
