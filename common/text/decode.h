// The one place where bytes become text, and where text is walked by character. ICU does both.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "common/model/status.h"

namespace digitlab {

inline constexpr char32_t kByteOrderMark = 0xFEFF;

// The most that ICU converts in one call.
inline constexpr std::size_t kMaxUtf16Bytes = INT32_MAX;

// "UTF-16LE" or "UTF-16BE" if the bytes start with its byte-order mark, and otherwise nothing.
std::string DetectUtf16(std::string_view start);

// The mark is converted with the rest.
std::string ConvertToUtf8(std::string_view bytes, const std::string& encoding);

// A file's bytes as UTF-8, without a byte-order mark. A code page's letters stay the stray bytes
// that they are, so that a compiler sees what was saved, and a message can show it.
std::string DecodeText(std::string_view bytes);

// Refuses UTF-16 that had no mark to be decoded by. The message starts with `name`.
absl::Status CheckNoZeroByte(std::string_view text, const std::string& name);

// ReadFile, DecodeText and CheckNoZeroByte in one.
absl::StatusOr<std::string> ReadTextFile(const std::filesystem::path& path, std::size_t max_bytes);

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
