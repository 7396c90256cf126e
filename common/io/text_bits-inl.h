// Classifies 64 characters at once, into a word with one bit for each.
// Highway includes this once for every instruction set, which is why the guard toggles.
#if defined(DIGITLAB_TEXT_BITS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DIGITLAB_TEXT_BITS_INL_H
#undef DIGITLAB_TEXT_BITS_INL_H
#else
#define DIGITLAB_TEXT_BITS_INL_H
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace text_bits {
namespace HWY_NAMESPACE {

// Bit i is set when text[i] lies between `low` and `high`, which are printable or blank ASCII.
HWY_INLINE std::uint64_t BitsBetween(const char* text, char low, char high) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<std::int8_t, 64> tag;
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(text + at));
    const auto inside =
        low == high ? hn::Eq(bytes, hn::Set(tag, low))
                    : hn::And(hn::Gt(bytes, hn::Set(tag, static_cast<std::int8_t>(low - 1))),
                              hn::Lt(bytes, hn::Set(tag, static_cast<std::int8_t>(high + 1))));
    std::uint64_t part = 0;
    hn::StoreMaskBits(tag, inside, reinterpret_cast<std::uint8_t*>(&part));
    bits |= part << at;
  }
  return bits;
}

HWY_INLINE std::uint64_t BitsEqual(const char* text, char wanted) {
  return BitsBetween(text, wanted, wanted);
}

// The bits of the characters that lie before `end`.
HWY_INLINE std::uint64_t BitsBefore(const char* text, const char* end) {
  return end - text >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << (end - text)) - 1;
}

}  // namespace HWY_NAMESPACE
}  // namespace text_bits
HWY_AFTER_NAMESPACE();

#endif
