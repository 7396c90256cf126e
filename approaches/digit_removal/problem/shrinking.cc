#include <set>

#include "approaches/digit_removal/problem/digit_removal.h"

namespace digitlab::digit_removal {

// The smallest numbers of all, then this one with a digit dropped or lowered.
Numbers SimplerValues(Number value) {
  std::set<Number> candidates = {10, 12, 100, 123};
  for (std::uint64_t power = 1; power <= value; power *= 10) {
    const auto digit = value / power % 10;
    candidates.insert(static_cast<Number>(value / power / 10 * power + value % power));
    candidates.insert(static_cast<Number>(value - digit * power));
    if (digit > 1) candidates.insert(static_cast<Number>(value - (digit - 1) * power));
  }
  if (value <= 10) return {};
  return {candidates.lower_bound(10), candidates.lower_bound(value)};
}

}  // namespace digitlab::digit_removal
