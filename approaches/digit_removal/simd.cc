// simd: the same cut, made on 4, 8 or 16 numbers at once, one in each lane of a vector.
// Lanes can neither branch nor divide, so comparisons count the digits, a table gives the place,
// and a multiplication does the dividing.
// Cost: O(1) a number: about forty instructions for a whole vector. They are in simd_cut-inl.h.

#include "common/numbers.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/digit_removal/simd.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "approaches/digit_removal/simd_cut-inl.h"

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

Numbers RemoveAll(const Numbers& numbers) {
  Numbers results(numbers.size());
  RemoveBetween(numbers.data(), 0, static_cast<Number>(numbers.size()), results.data());
  return results;
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(RemoveAll);

Numbers solve(const Numbers& numbers) { return HWY_DYNAMIC_DISPATCH(RemoveAll)(numbers); }
#endif
