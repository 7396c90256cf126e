// simd: the same cut, made on 4, 8 or 16 numbers at once, one in each lane of a vector.
// Lanes cannot branch, or divide integers, so comparisons count the digits and floats divide.
// Cost: O(1) a number: about fifty instructions for a whole vector.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "common/numbers.h"
#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/digit_removal/simd.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<std::int32_t, 16> kInts;
constexpr hn::CappedTag<float, 16> kFloats;
using Ints = hn::Vec<decltype(kInts)>;
using Floats = hn::Vec<decltype(kFloats)>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kInts));

constexpr std::array<std::int32_t, 16> kPowers = {
    1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};

HWY_INLINE Floats ToFloats(Ints values) { return hn::ConvertTo(kFloats, values); }

HWY_INLINE Ints CountDigits(Ints numbers) {
  Ints length = hn::Set(kInts, 2);
  for (int digits = 2; digits < 9; ++digits) {
    // A comparison gives -1 in the lanes where it holds.
    length -= hn::VecFromMask(kInts, numbers > hn::Set(kInts, kPowers[digits] - 1));
  }
  return length;
}

// The table sits in vectors, and a shuffle hands each lane its entry.
HWY_INLINE Ints PowerOfTen(Ints place) {
  const auto lane = hn::IndicesFromVec(kInts, place & hn::Set(kInts, kLanes - 1));
  Ints power = hn::TableLookupLanes(hn::LoadU(kInts, kPowers.data()), lane);
  for (int first = kLanes; first < 9; first += kLanes) {
    const Ints later = hn::TableLookupLanes(hn::LoadU(kInts, &kPowers[first]), lane);
    power = hn::IfThenElse(place > hn::Set(kInts, first - 1), later, power);
  }
  return power;
}

// A float holds only seven digits, so estimate, see exactly what is left over, and correct.
HWY_INLINE Ints Divide(Ints numbers, Ints divisor) {
  const Floats inverse = hn::Set(kFloats, 1) / ToFloats(divisor);
  const Ints estimate = hn::NearestInt(ToFloats(numbers) * inverse);
  const Floats left_over = ToFloats(numbers - estimate * divisor) + hn::Set(kFloats, 0.5F);
  return estimate + hn::NearestInt(hn::Floor(left_over * inverse));
}

HWY_INLINE void RemoveDigits(const Number* from, std::size_t first_index, Number* to) {
  const Ints numbers = hn::LoadU(kInts, reinterpret_cast<const std::int32_t*>(from));
  const Floats length = ToFloats(CountDigits(numbers));
  // Every length divides 2520, so the places repeat, and the index stays small enough for a float.
  const Floats index =
      hn::Iota(kFloats, 0) + hn::Set(kFloats, static_cast<float>(first_index % 2520));
  const Ints power = PowerOfTen(hn::NearestInt(index - hn::Floor(index / length) * length));

  const Ints left_and_digit = Divide(numbers, power);
  const Ints left = Divide(left_and_digit, hn::Set(kInts, 10));
  hn::StoreU(numbers - (left_and_digit - left) * power, kInts, reinterpret_cast<std::int32_t*>(to));
}

Numbers RemoveAll(const Numbers& numbers) {
  Numbers results(numbers.size());
  const std::size_t whole = numbers.size() / kLanes * kLanes;
  for (std::size_t i = 0; i < whole; i += kLanes) RemoveDigits(&numbers[i], i, &results[i]);

  // The last few numbers go through a spare vector.
  std::array<Number, kLanes> spare{};
  std::copy(numbers.begin() + whole, numbers.end(), spare.begin());
  RemoveDigits(spare.data(), whole, spare.data());
  std::copy_n(spare.begin(), numbers.size() - whole, results.begin() + whole);
  return results;
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(RemoveAll);

Numbers solve(const Numbers& numbers) { return HWY_DYNAMIC_DISPATCH(RemoveAll)(numbers); }
#endif
