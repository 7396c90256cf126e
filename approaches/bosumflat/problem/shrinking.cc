#include <set>

#include "approaches/bosumflat/halves.h"
#include "approaches/bosumflat/problem/bosumflat.h"

namespace digitlab::bosumflat {

// Numbers with the smallest halves, then this one with a half or a digit lowered.
Numbers SimplerValues(Number value) {
  const Halves halves = Split(value);
  std::set<Number> candidates;
  for (const Number low : {kSmallestHalf, kSmallestHalf + 1}) {
    candidates.insert({Interleave(low, kSmallestHalf), Interleave(low, kSmallestHalf + 1),
                       Interleave(low, halves.even), Interleave(halves.odd, low)});
  }
  for (Number power = 1; power <= 10'000'000; power *= 10) {
    const Number lowest = power >= 1'000'000 ? 1 : 0;
    const Number digit = value / power % 10;
    if (digit > lowest) candidates.insert(value - (digit - lowest) * power);
  }
  return {candidates.begin(), candidates.lower_bound(value)};
}

}  // namespace digitlab::bosumflat
