// The few lane-by-lane operations that `simd` needs and Highway does not have ready.
// Highway includes this once for every instruction set, which is why the guard toggles.
#if defined(DIGIT_REMOVAL_SIMD_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DIGIT_REMOVAL_SIMD_LANES_INL_H
#undef DIGIT_REMOVAL_SIMD_LANES_INL_H
#else
#define DIGIT_REMOVAL_SIMD_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "common/numbers.h"

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Number, 16>;
using Vector = hn::Vec<Tag>;
constexpr Tag kTag;
constexpr auto kLanes = static_cast<Number>(hn::MaxLanes(kTag));

HWY_INLINE Vector All(Number value) { return hn::Set(kTag, value); }

// Compares as signed, which older CPUs do faster. Every value here is below 2^31.
HWY_INLINE hn::Mask<Tag> AtLeast(Vector values, Number limit) {
  const hn::RebindToSigned<Tag> tag;
  return hn::RebindMask(kTag, hn::BitCast(tag, values) > hn::BitCast(tag, All(limit - 1)));
}

// table[place], for places up to 8. The table sits in vectors, and a shuffle deals it to the lanes.
HWY_INLINE Vector LookUp(const Number* table, Vector place) {
  const auto lane = hn::IndicesFromVec(kTag, place & All(kLanes - 1));
  Vector found = hn::TableLookupLanes(hn::Load(kTag, table), lane);
  for (Number first = kLanes; first < 8; first += kLanes) {
    const Vector later = hn::TableLookupLanes(hn::Load(kTag, table + first), lane);
    found = hn::IfThenElse(AtLeast(place, first), later, found);
  }
  // The ninth entry alone is not worth a shuffle.
  return kLanes > 8 ? found : hn::IfThenElse(AtLeast(place, 8), All(table[8]), found);
}

// a * b / 2^32. The CPU makes 64-bit products of every second lane, so this takes two rounds.
HWY_INLINE Vector MultiplyHigh(Vector a, Vector b) {
#if HWY_TARGET == HWY_SCALAR
  return All(static_cast<Number>(std::uint64_t{hn::GetLane(a)} * hn::GetLane(b) >> 32U));
#else
  const Vector of_even_lanes = hn::BitCast(kTag, hn::MulEven(a, b));
  const Vector of_odd_lanes = hn::BitCast(kTag, hn::MulEven(hn::DupOdd(a), hn::DupOdd(b)));
  return hn::OddEven(of_odd_lanes, hn::DupOdd(of_even_lanes));
#endif
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#endif
