#include "common/text/utf8.h"

#include <array>
#include <bit>

namespace digitlab {

Decoded DecodeUtf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  const Decoded stray{lead, 1, false};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return stray;
  char32_t character = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80) return stray;
    character = character << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kSmallestOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kSmallestOfLength[length] || character > 0x10FFFF || surrogate) return stray;
  return {character, length, true};
}

std::string EncodeUtf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const unsigned length = 2U + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  std::string text(length, '\0');
  for (unsigned at = length - 1; at > 0; --at, character >>= 6U) {
    text[at] = static_cast<char>(0x80U | (character & 0x3FU));
  }
  text[0] = static_cast<char>((0xFF00U >> length) | character);
  return text;
}

}  // namespace digitlab
