// text-splice: the input is text and so is the answer, so never make a number at all. Find where
// each one ends, and copy its characters round the one that goes.
// Cost: O(1) a number: two small copies.
//
// It takes only a clean, valid file. For any other it returns nullptr, and the reader takes over.

#include <array>
#include <cstdint>
#include <cstring>

#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/digit_removal/text_splice.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "common/io/text_bits-inl.h"

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace bits = text_bits::HWY_NAMESPACE;

// index % length without dividing: the low 32 bits of index * (2^32 / length) are the fraction of
// index / length, and the fraction times the length is the remainder. Exact below 2^28.
HWY_INLINE std::size_t Remainder(std::uint32_t index, std::size_t length) {
  static constexpr std::array<std::uint32_t, 10> kInverse = {
      0,           0,           ~0U / 2 + 1, ~0U / 3 + 1, ~0U / 4 + 1,
      ~0U / 5 + 1, ~0U / 6 + 1, ~0U / 7 + 1, ~0U / 8 + 1, ~0U / 9 + 1};
  const std::uint32_t fraction = index * kInverse[length];
  return fraction * length >> 32U;
}

// Always copies eight characters, which is one instruction; the next copy overwrites the excess.
HWY_INLINE char* Splice(const char* digits, std::size_t length, std::uint32_t index, char* out) {
  std::size_t kept = length - 1;
  const std::size_t cut = kept - Remainder(index, length);
  TRACE("found", index, length, cut);
  std::memcpy(out, digits, 8);
  TRACE("copied front", index, std::string(out, 8));
  std::memcpy(out + cut, digits + cut + 1, 8);
  TRACE("copied back", index, std::string(out, cut + 8));
  // Only cutting the first digit can bare a zero.
  const char* rest = cut == 0 ? digits + 1 : digits;
  for (; HWY_UNLIKELY(*rest == '0') && kept > 1; --kept) {
    std::memcpy(out, ++rest, 8);
    TRACE("dropped zero", index, std::string(out, 8));
  }
  out[kept] = ' ';
  TRACE("spliced", index, std::string(out, kept));
  return out + kept + 1;
}

char* SpliceAll(const char* number, const char* end, std::uint32_t count, char* out) {
  std::uint32_t index = 0;
  for (const char* block = number; block < end; block += 64) {
    // One bit for each of 64 characters.
    const std::uint64_t inside = bits::BitsBefore(block, end);
    std::uint64_t blanks = (bits::BitsEqual(block, ' ') | bits::BitsEqual(block, '\n')) & inside;
    TRACE("masked", blanks);
    if ((blanks | bits::BitsBetween(block, '0', '9') | ~inside) != ~std::uint64_t{0})
      return nullptr;

    for (; blanks != 0; blanks &= blanks - 1) {
      const char* blank = block + hwy::Num0BitsBelowLS1Bit_Nonzero64(blanks);
      const auto length = static_cast<std::size_t>(blank - number);
      if (length < 2 || length > 9 || *number == '0') return nullptr;
      out = Splice(number, length, index++, out);
      number = blank + 1;
    }
  }
  if (index != count || number != end) return nullptr;
  out[-1] = '\n';
  return out;
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(SpliceAll);

char* solve(const char* begin, const char* end, char* out) {
  std::uint32_t count = 0;
  const char* at = begin;
  for (; at < end && at < begin + 9 && *at >= '0' && *at <= '9'; ++at)
    count = count * 10 + (*at - '0');
  if (at == end || (*at != '\n' && *at != ' ')) return nullptr;
  if (*begin == '0' || count < 1 || count > 100'000'000) return nullptr;
  return HWY_DYNAMIC_DISPATCH(SpliceAll)(at + 1, end, count, out);
}
#endif
