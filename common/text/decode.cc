#include "common/text/decode.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

#include "absl/strings/ascii.h"

// Stands in for ICU's 31 MB of tables, none of which is needed to convert between Unicode's forms.
extern "C" {
alignas(16) extern const std::uint8_t U_ICUDATA_ENTRY_POINT[64] = {};  // NOLINT: ICU's name.
}

namespace digitlab {

std::string DetectUtf16(std::string_view start) {
  start = start.substr(0, kDetectedBytes);
  const auto plain = [](char byte) { return byte != 0 && absl::ascii_isascii(byte); };
  if (std::ranges::all_of(start, plain)) return "";

  UErrorCode error = U_ZERO_ERROR;
  const std::unique_ptr<UCharsetDetector, decltype(&ucsdet_close)> detector(ucsdet_open(&error),
                                                                            ucsdet_close);
  ucsdet_setText(detector.get(), start.data(), static_cast<std::int32_t>(start.size()), &error);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &error);
  // ICU gives UTF-16 10 for any bytes at all, and 10 more for each Latin character. Its guesses at
  // code pages need prose: in a file of numbers they would join a stray byte to the next digit.
  constexpr int kConvincing = 30;
  for (const UCharsetMatch* match : std::span(matches, count)) {
    std::string name = ucsdet_getName(match, &error);
    if (name.starts_with("UTF-16") && ucsdet_getConfidence(match, &error) >= kConvincing) {
      return name;
    }
  }
  return "";
}

std::string ConvertToUtf8(std::string_view bytes, const std::string& encoding) {
  if (encoding.empty()) return std::string(bytes);
  std::string text((bytes.size() + 1) / 2 * 3, '\0');
  UErrorCode error = U_ZERO_ERROR;
  text.resize(ucnv_convert("UTF-8", encoding.c_str(), text.data(),
                           static_cast<std::int32_t>(text.size()), bytes.data(),
                           static_cast<std::int32_t>(bytes.size()), &error));
  return text;
}

std::string DecodeText(std::string_view bytes) {
  std::string text = ConvertToUtf8(bytes, DetectUtf16(bytes));
  if (text.starts_with("\uFEFF")) text.erase(0, U8_LENGTH(kByteOrderMark));
  return text;
}

Character FirstCharacter(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 code = 0;
  U8_NEXT(bytes, length, text.size(), code);  // NOLINT(bugprone-inc-dec-in-conditions)
  if (code < 0) return {bytes[0], 1, false};
  return {static_cast<char32_t>(code), length, true};
}

bool IsUtf8(std::string_view text) {
  while (!text.empty() && FirstCharacter(text).valid)
    text.remove_prefix(FirstCharacter(text).length);
  return text.empty();
}

bool IsPastedSpace(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x2028 || code == 0x2029 ||
         code == 0x202F || code == 0x205F || code == 0x3000;
}

std::string TrimSpaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Character next = FirstCharacter(text);
    const bool space = IsPastedSpace(next.code) || next.code == kByteOrderMark;
    plain += space ? " " : text.substr(0, next.length);
    text.remove_prefix(next.length);
  }
  absl::StripAsciiWhitespace(&plain);
  return plain;
}

}  // namespace digitlab
