// The cut of `simd`, for one vector and for a run of numbers.
// Highway includes this once for every instruction set, which is why the guard toggles.
#if defined(DIGIT_REMOVAL_SIMD_CUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DIGIT_REMOVAL_SIMD_CUT_INL_H
#undef DIGIT_REMOVAL_SIMD_CUT_INL_H
#else
#define DIGIT_REMOVAL_SIMD_CUT_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "approaches/digit_removal/simd_lanes-inl.h"
#include "approaches/digit_removal/simd_tables.h"
#include "common/numbers.h"
#include "common/trace.h"

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

// Cuts one vector of numbers; the first of them has this index.
HWY_INLINE void RemoveDigits(const Number* from, Number index, Number* to) {
  const Vector numbers = hn::LoadU(kTag, from);

  Vector extra_digits = All(0);  // Beyond the two that every number has.
  for (int place = 2; place < 9; ++place) {
    extra_digits -= hn::VecFromMask(kTag, AtLeast(numbers, kTables.power[place]));  // True is -1.
  }
  TRACE("lane lengths", index, digitlab::LanesOf(extra_digits + All(2)));
  const Vector places = hn::Load(kTag, &kTables.places[index % kPeriod]);
  const Vector place = (places >> hn::ShiftLeft<2>(extra_digits)) & All(15);
  TRACE("lane places", index, digitlab::LanesOf(place));

  // numbers / power: everything from the leading digit down to the one that goes.
  const Vector left_and_digit =
      MultiplyHigh(hn::ShiftLeft<2>(numbers), LookUp(kTables.inverse, place)) >>
      LookUp(kTables.shift, place);
  TRACE("lane quotients", index, digitlab::LanesOf(left_and_digit));
  const Vector left = MultiplyHigh(left_and_digit, All(~0U / 10 + 1));  // Divides by 10.
  TRACE("lane lefts", index, digitlab::LanesOf(left));

  // Swap `left_and_digit` for `left`. The digits to the right stay as they are.
  hn::StoreU(numbers - (left_and_digit - left) * LookUp(kTables.power, place), kTag, to);
  TRACE("lane results", index, digitlab::LanesOf(hn::LoadU(kTag, to)));
}

// Cuts the numbers from index `first`, which is a multiple of 16, up to `end`.
inline void RemoveBetween(const Number* from, Number first, Number end, Number* to) {
  const Number whole = end / kLanes * kLanes;
  for (Number index = first; index < whole; index += kLanes)
    RemoveDigits(from + index, index, to + index);

  // The last few numbers go through a spare vector.
  std::array<Number, kLanes> spare{};
  std::copy(from + whole, from + end, spare.begin());
  RemoveDigits(spare.data(), whole, spare.data());
  std::copy_n(spare.begin(), end - whole, to + whole);
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#endif
