// simd: the same cut, made on 4, 8 or 16 numbers at once, one in each lane of a vector.
// Lanes can neither branch nor divide, so comparisons count the digits, a table gives the place,
// and a multiplication does the dividing.
// Cost: O(1) a number: about forty instructions for a whole vector.

#include <algorithm>
#include <array>
#include <cstddef>

#include "approaches/digit_removal/simd_tables.h"
#include "common/numbers.h"
#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/digit_removal/simd.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "approaches/digit_removal/simd_lanes-inl.h"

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

Numbers RemoveAll(const Numbers& numbers) {
  Numbers results(numbers.size());
  const Number* from = numbers.data();
  Number* to = results.data();
  const auto whole = static_cast<Number>(numbers.size() / kLanes * kLanes);
  for (Number index = 0; index < whole; index += kLanes)
    RemoveDigits(from + index, index, to + index);

  // The last few numbers go through a spare vector.
  std::array<Number, kLanes> spare{};
  std::copy(from + whole, from + numbers.size(), spare.begin());
  RemoveDigits(spare.data(), whole, spare.data());
  std::copy_n(spare.begin(), numbers.size() - whole, to + whole);
  return results;
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(RemoveAll);

Numbers solve(const Numbers& numbers) { return HWY_DYNAMIC_DISPATCH(RemoveAll)(numbers); }
#endif
