#include "common/text/decode.h"

#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

#include "absl/strings/ascii.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab {

std::string DetectUtf16(std::string_view start) {
  start = start.substr(0, 4);
  UErrorCode error = U_ZERO_ERROR;
  const char* encoding = ucnv_detectUnicodeSignature(
      start.data(), static_cast<std::int32_t>(start.size()), nullptr, &error);
  return encoding != nullptr && std::string_view(encoding).starts_with("UTF-16") ? encoding : "";
}

std::string ConvertToUtf8(std::string_view bytes, const std::string& encoding) {
  if (encoding.empty()) return std::string(bytes);
  // Two bytes become three at most.
  std::string text(std::min((bytes.size() + 1) / 2 * 3, kMaxUtf16Bytes), '\0');
  UErrorCode error = U_ZERO_ERROR;
  const std::size_t length =
      ucnv_convert("UTF-8", encoding.c_str(), text.data(), static_cast<std::int32_t>(text.size()),
                   bytes.data(), static_cast<std::int32_t>(bytes.size()), &error);
  text.resize(std::min(length, text.size()));
  return text;
}

std::string DecodeText(std::string_view bytes) {
  std::string text = ConvertToUtf8(bytes, DetectUtf16(bytes));
  if (text.starts_with("\uFEFF")) text.erase(0, U8_LENGTH(kByteOrderMark));
  return text;
}

absl::Status CheckNoZeroByte(std::string_view text, const std::string& name) {
  if (text.find('\0') == std::string_view::npos) return absl::OkStatus();
  return BadInput(name + " has zero bytes, like UTF-16 with no byte order mark: save it as UTF-8");
}

absl::StatusOr<std::string> ReadTextFile(const std::filesystem::path& path, std::size_t max_bytes) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(path, max_bytes));
  std::string text = DecodeText(bytes);
  RETURN_IF_ERROR(CheckNoZeroByte(text, Printable(path.string())));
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
