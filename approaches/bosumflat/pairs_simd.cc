// pairs-simd: still every pair, but a half fits in 16 bits, so one instruction compares 8, 16 or 32
// of them. Each lane holds an X, and every Y is shown to all the lanes at once.
// Cost: O(N²) time, with a tiny constant; O(N) memory.

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "approaches/bosumflat/fast_split.h"
#include "common/numbers.h"
#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/bosumflat/pairs_simd.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<Half, 32> kTag;
constexpr std::size_t kLanes = hn::MaxLanes(kTag);
constexpr std::size_t kVectors = 4;  // Each Y is loaded once for this many vectors of X.
constexpr std::size_t kGroup = kVectors * kLanes;
constexpr std::size_t kBatch = 30000;  // A 16-bit counter must be emptied before it overflows.

// Tests a group of X against a batch of Y, and adds to the group's answers.
void CountGroup(const Half* odd_x, const Half* even_x, const Half* odd_y, const Half* even_y,
                std::size_t batch, Number* answers) {
  std::array<hn::Vec<decltype(kTag)>, kVectors> counts;
  counts.fill(hn::Zero(kTag));
  for (std::size_t y = 0; y < batch; ++y) {
    for (std::size_t v = 0; v < kVectors; ++v) {
      // Both differences are negative where X sulks, and there the shift spreads the sign into -1.
      const auto first = hn::LoadU(kTag, odd_x + v * kLanes) - hn::Set(kTag, even_y[y]);
      const auto second = hn::Set(kTag, odd_y[y]) - hn::LoadU(kTag, even_x + v * kLanes);
      counts[v] -= hn::ShiftRight<15>(first & second);
    }
    TRACE("shown", y, kVectors);
  }
  std::array<Half, kGroup> totals{};
  for (std::size_t v = 0; v < kVectors; ++v) hn::StoreU(counts[v], kTag, &totals[v * kLanes]);
  for (std::size_t x = 0; x < kGroup; ++x) answers[x] += totals[x];
}

Numbers CountPairs(const Numbers& numbers) {
  const std::size_t size = numbers.size();
  std::vector<Half> odd(size + kGroup);  // The last group may hang over the end.
  std::vector<Half> even(size + kGroup);
  for (std::size_t x = 0; x < size; ++x) {
    const Halves halves = FastSplit(numbers[x]);
    odd[x] = halves.odd;
    even[x] = halves.even;
  }

  Numbers answers(size + kGroup);
  for (std::size_t y = 0; y < size; y += kBatch) {
    for (std::size_t x = 0; x < size; x += kGroup) {
      TRACE("lanes", x, kGroup);
      CountGroup(&odd[x], &even[x], &odd[y], &even[y], std::min(kBatch, size - y), &answers[x]);
    }
  }
  answers.resize(size);
  for (std::size_t x = 0; x < size; ++x) {
    answers[x] -= CountsItself({odd[x], even[x]});
    TRACE("answer", x, answers[x]);
  }
  return answers;
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(CountPairs);

Numbers solve(const Numbers& numbers) { return HWY_DYNAMIC_DISPATCH(CountPairs)(numbers); }
#endif
