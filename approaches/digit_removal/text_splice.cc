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

// A mask has one bit for each character of a block. The lowest bit is the first character's.
using Mask = std::uint64_t;
constexpr int kBlockSize = 64;
constexpr Mask kWholeBlock = ~Mask{0};

HWY_INLINE std::size_t PlaceOfFirst(Mask mask) { return hwy::Num0BitsBelowLS1Bit_Nonzero64(mask); }

// Taking 1 away turns the lowest 1 into a 0, and changes no bit above it: 10100 & 10011 = 10000.
HWY_INLINE Mask WithoutFirst(Mask mask) { return mask & (mask - 1); }

// 1 / length, rounded up, as 32 binary places after the point.
constexpr std::uint32_t OneOver(std::uint32_t length) { return UINT32_MAX / length + 1; }

// index % length, without a slow division. In decimal: 14 * 0.25 = 3.5, and 0.5 * 4 = 2 = 14 % 4.
// Exact for any index below 2^28.
HWY_INLINE std::size_t Remainder(std::uint32_t index, std::size_t length) {
  static constexpr std::array<std::uint32_t, 10> kOneOver = {
      0,          0,          OneOver(2), OneOver(3), OneOver(4),
      OneOver(5), OneOver(6), OneOver(7), OneOver(8), OneOver(9)};
  const std::uint32_t fraction = index * kOneOver[length];  // The whole part overflows away.
  return (fraction * length) >> 32U;                        // This time only the whole part stays.
}

// Copying exactly eight characters is one load and one store. The next copy overwrites the excess.
HWY_INLINE void CopyEight(const char* from, char* to) { std::memcpy(to, from, 8); }

// Writes the number without one digit, and a space. Returns where the next number goes.
HWY_INLINE char* Splice(const char* digits, std::size_t length, std::uint32_t index, char* out) {
  std::size_t kept = length - 1;
  const std::size_t cut = kept - Remainder(index, length);  // Places are counted from the right.
  TRACE("found", index, length, cut);
  CopyEight(digits, out);
  TRACE("copied front", index, std::string(out, 8));
  CopyEight(digits + cut + 1, out + cut);
  TRACE("copied back", index, std::string(out, cut + 8));
  // Cutting the first digit can leave zeros in front: 1005 becomes 005, and must be 5.
  const char* first_kept = cut == 0 ? digits + 1 : digits;
  while (HWY_UNLIKELY(*first_kept == '0') && kept > 1) {
    ++first_kept;
    --kept;
    CopyEight(first_kept, out);
    TRACE("dropped zero", index, std::string(out, 8));
  }
  out[kept] = ' ';
  TRACE("spliced", index, std::string(out, kept));
  return out + kept + 1;
}

// `number` is the start of the next number, and each blank ends one.
char* SpliceAll(const char* number, const char* end, std::uint32_t count, char* out) {
  std::uint32_t index = 0;
  for (const char* block = number; block < end; block += kBlockSize) {
    const Mask inside = bits::BitsBefore(block, end);  // The last block reaches past the end.
    const Mask digits = bits::BitsBetween(block, '0', '9');
    Mask blanks = (bits::BitsEqual(block, ' ') | bits::BitsEqual(block, '\n')) & inside;
    TRACE("masked", blanks);
    const Mask allowed = blanks | digits | ~inside;
    if (allowed != kWholeBlock) return nullptr;

    for (; blanks != 0; blanks = WithoutFirst(blanks)) {
      const char* blank = block + PlaceOfFirst(blanks);
      const auto length = static_cast<std::size_t>(blank - number);
      if (length < 2 || length > 9 || *number == '0') return nullptr;
      out = Splice(number, length, index++, out);
      number = blank + 1;
    }
  }
  if (index != count || number != end) return nullptr;
  out[-1] = '\n';  // In place of the last number's space.
  return out;
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
HWY_EXPORT(SpliceAll);

char* solve(const char* begin, const char* end, char* out) {
  // The count is the only number that we make. Nine digits of it cannot overflow.
  std::uint32_t count = 0;
  const char* at = begin;
  for (; at < end && at < begin + 9 && *at >= '0' && *at <= '9'; ++at)
    count = count * 10 + (*at - '0');
  if (at == end || (*at != '\n' && *at != ' ')) return nullptr;
  if (*begin == '0' || count < 1 || count > 100'000'000) return nullptr;
  return HWY_DYNAMIC_DISPATCH(SpliceAll)(at + 1, end, count, out);
}
#endif
