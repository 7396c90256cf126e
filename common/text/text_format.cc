#include "common/text/text_format.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "common/text/decode.h"

namespace digitlab {
namespace {

// Three significant digits, in the first unit that keeps the value below 1000.
std::string InUnits(double value, double step, const std::array<const char*, 4>& units) {
  std::size_t unit = 0;
  for (; value >= 999.5 && unit + 1 < units.size(); ++unit) value /= step;
  const int decimals = (value < 99.95 ? 1 : 0) + (value < 9.995 ? 1 : 0);
  return absl::StrFormat("%.*f %s", decimals, value, units.at(unit));
}

// Control characters, and those that break a line or reverse the text round them.
bool DisturbsDisplay(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069) || character == 0xFFFE || character == 0xFFFF;
}

}  // namespace

std::string WithCommas(std::uint64_t value) {
  std::string text = std::to_string(value);
  for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, ",");
  return text;
}

std::string FormatSeconds(double seconds) {
  return InUnits(seconds * 1e9, 1000, {"ns", "µs", "ms", "s"});
}

std::string FormatBytes(double bytes) {
  if (bytes < 999.5) return absl::StrFormat("%.0f B", bytes);
  return InUnits(bytes, 1024, {"B", "kB", "MB", "GB"});
}

std::string FormatRatio(double ratio) {
  if (ratio >= 9.95 && ratio < 1e18) {
    return WithCommas(static_cast<std::uint64_t>(std::llround(ratio))) + "×";
  }
  return ratio >= 0.995 ? absl::StrFormat("%.1f×", ratio) : absl::StrFormat("%.2g×", ratio);
}

std::string Counted(std::uint64_t count, const std::string& one, const std::string& many) {
  if (count == 1) return "1 " + one;
  return WithCommas(count) + " " + (many.empty() ? one + "s" : many);
}

std::string Printable(std::string_view text, std::size_t max_characters) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == max_characters) return shown + "…";
    const Character next = FirstCharacter(text);
    const bool escaped = !next.valid || DisturbsDisplay(next.code);
    // After a letter of another script, or an emoji, a joiner is part of the spelling.
    const bool invisible = u_charType(static_cast<UChar32>(next.code)) == U_FORMAT_CHAR &&
                           (shown.empty() || absl::ascii_isascii(shown.back()));
    if (escaped) {
      for (const unsigned char byte : text.substr(0, next.length)) {
        shown += absl::StrFormat("\\x%02X", byte);
      }
    } else if (invisible) {
      shown += absl::StrFormat("<U+%04X>", static_cast<std::uint32_t>(next.code));
    } else {
      shown += text.substr(0, next.length);
    }
    text.remove_prefix(next.length);
  }
  return shown;
}

std::size_t DisplayWidth(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(
      text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }));
}

}  // namespace digitlab
