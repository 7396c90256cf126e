// The one place where bytes become text, and where text is walked by character. ICU does both.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace digitlab {

inline constexpr char32_t kByteOrderMark = 0xFEFF;

// A file's bytes as UTF-8, without a byte-order mark. A code page's letters stay the stray bytes
// that they are, so that a compiler sees what was saved, and a message can show it.
std::string DecodeText(std::string_view bytes);

// DecodeText's two steps, for a stream. DetectUtf16 looks at the first kDetectedBytes, and gives
// "UTF-16LE", "UTF-16BE", or nothing for text that needs no converting.
inline constexpr std::size_t kDetectedBytes = 32;
std::string DetectUtf16(std::string_view start);
std::string ConvertToUtf8(std::string_view bytes, const std::string& encoding);

struct Character {
  char32_t code = 0;
  std::size_t length = 1;
  bool valid = true;  // If not, `code` is the stray byte, which is its meaning in Latin-1.
};

// `text` is not empty.
Character FirstCharacter(std::string_view text);

bool IsUtf8(std::string_view text);

// The no-break, thin and wide spaces that come with text pasted from a page.
bool IsPastedSpace(char32_t code);

// With pasted spaces and byte-order marks as plain spaces, and no blanks at either end.
std::string TrimSpaces(std::string_view text);

}  // namespace digitlab
