#include "common/io/plain_scan.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/io/plain_scan.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "common/io/text_bits-inl.h"

HWY_BEFORE_NAMESPACE();
namespace digitlab::HWY_NAMESPACE {
namespace {

using text_bits::HWY_NAMESPACE::BitsBefore;
using text_bits::HWY_NAMESPACE::BitsBetween;
using text_bits::HWY_NAMESPACE::BitsEqual;

// Where each run of digits starts and ends, alternately, with room for AppendPlaces to overshoot.
using Edges = std::array<std::uint16_t, kMaxPlainScan + 64>;

HWY_INLINE std::uint16_t* AppendPlaces(std::uint64_t bits, std::size_t offset, std::uint16_t* out) {
  std::uint16_t* end = out + std::popcount(bits);
  // Eight at a time, needed or not: the CPU can predict that loop.
  for (; out < end; out += 8) {
    for (int step = 0; step < 8; ++step, bits &= bits - 1) {
      out[step] = static_cast<std::uint16_t>(offset + std::countr_zero(bits));
    }
  }
  return end;
}

// Each character gets the bit of the one that stands `places` before it.
HWY_INLINE std::uint64_t Shifted(std::uint64_t bits, std::uint64_t bits_before, int places) {
  return bits << places | bits_before >> (64 - places);
}

// Gives `visit` the digits of each 64 characters and of the 64 before, a bit for each. It goes on
// past the end, so that the last number is seen to stop.
template <typename Visit>
HWY_INLINE std::optional<PlainScan> VisitPlain(std::string_view text, Visit visit) {
  PlainScan scan;
  std::uint64_t faults = 0;
  std::uint64_t digits_before = 0;
  std::uint64_t return_before = 0;
  for (std::size_t offset = 0; offset <= text.size(); offset += 64) {
    const char* block = text.data() + offset;
    const std::uint64_t inside = BitsBefore(block, text.data() + text.size());
    const std::uint64_t digits = BitsBetween(block, '0', '9') & inside;
    const std::uint64_t feeds = BitsEqual(block, '\n') & inside;
    const std::uint64_t returns = BitsEqual(block, '\r');
    const std::uint64_t blanks = BitsEqual(block, ' ') | BitsEqual(block, '\t') | feeds | returns;
    const std::uint64_t starts = digits & ~Shifted(digits, digits_before, 1);
    faults |= inside & ~(digits | blanks);
    faults |= inside & Shifted(returns, return_before, 1) & ~feeds;  // It would end a line.
    faults |= starts & BitsEqual(block, '0');
    scan.count += std::popcount(starts);
    scan.line_feeds += std::popcount(feeds);
    visit(digits, digits_before, offset);
    digits_before = digits;
    return_before = returns;
  }
  return faults == 0 ? std::optional(scan) : std::nullopt;
}

// Up to eight digits, a byte each, with zeros in front of a shorter number.
HWY_INLINE std::uint64_t DigitWord(const char* digits, unsigned length) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  std::memcpy(&word, digits, sizeof word);
  return word << (64 - 8 * length);
}

// Joins four digits in pairs, and then the pairs.
HWY_INLINE Number JoinFour(std::uint32_t digits) {
  digits &= 0x0F0F0F0F;
  digits = (digits * 10 + (digits >> 8U)) & 0x00FF00FF;
  return digits * (100 * 0x10000 + 1) >> 16U;
}

template <bool kNinthDigit>
bool ParseAll(std::string_view text, const Edges& edges, std::size_t count, InputRules rules,
              Number* out) {
  const auto shortest = static_cast<unsigned>(rules.min_digits);
  const auto spread = static_cast<unsigned>(rules.max_digits - rules.min_digits);
  std::array<std::uint32_t, kMaxPlainScan> fours;
  for (std::size_t at = 0; at < count; ++at) {
    const char* digits = text.data() + edges[2 * at];
    const unsigned length = edges[2 * at + 1] - edges[2 * at];
    if (length - shortest > spread) return false;
    // Arithmetic, since a branch on the length would be a coin toss.
    const unsigned ninth = kNinthDigit ? (length + 7) / 16 : 0;
    if (kNinthDigit) out[at] = ninth * (digits[0] - '0');
    const std::uint64_t word = DigitWord(digits + ninth, length - ninth);
    std::memcpy(&fours[2 * at], &word, sizeof word);
  }
  // In a loop of its own, the compiler does the multiplying a vector at a time.
  for (std::size_t at = 0; at < count; ++at) {
    out[at] = (kNinthDigit ? out[at] * 100'000'000 : 0) + JoinFour(fours[2 * at]) * 10'000 +
              JoinFour(fours[2 * at + 1]);
  }
  return true;
}

bool Scan(std::string_view text, const InputRules& rules, Number* out, PlainScan& result) {
  Edges edges;
  std::uint16_t* next_edge = edges.data();
  const auto scan = VisitPlain(
      text, [&](std::uint64_t digits, std::uint64_t before, std::size_t offset) HWY_ATTR {
        next_edge = AppendPlaces(digits ^ Shifted(digits, before, 1), offset, next_edge);
      });
  if (!scan) return false;
  result = *scan;
  const auto parse = rules.max_digits > 8 ? ParseAll<true> : ParseAll<false>;
  return parse(text, edges, scan->count, rules, out);
}

bool Count(std::string_view text, const InputRules& rules, PlainScan& result) {
  std::uint64_t wrong_lengths = 0;
  const auto scan = VisitPlain(
      text, [&](std::uint64_t digits, std::uint64_t before, std::size_t /*offset*/) HWY_ATTR {
        // after[n] marks the characters that follow n digits in a row.
        std::array<std::uint64_t, 10> after{~std::uint64_t{0}};
        for (int n = 1; n < 10; ++n) after[n] = after[n - 1] & Shifted(digits, before, n);
        wrong_lengths |= after[1] & ~digits & ~after[rules.min_digits];
        wrong_lengths |= digits & after[rules.max_digits];
      });
  result = scan.value_or(PlainScan());
  return scan && wrong_lengths == 0;
}

}  // namespace
}  // namespace digitlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace digitlab {

HWY_EXPORT(Scan);
HWY_EXPORT(Count);

std::optional<PlainScan> ScanPlain(std::string_view text, const InputRules& rules, Number* out) {
  PlainScan scan;
  if (!HWY_DYNAMIC_DISPATCH(Scan)(text, rules, out, scan)) return std::nullopt;
  return scan;
}

std::optional<PlainScan> CountPlain(std::string_view text, const InputRules& rules) {
  PlainScan scan;
  // A CR may have its LF in the text that follows.
  if (text.ends_with('\r') || !HWY_DYNAMIC_DISPATCH(Count)(text, rules, scan)) return std::nullopt;
  return scan;
}

}  // namespace digitlab
#endif
