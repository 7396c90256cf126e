// Walks through an input character by character, in UTF-8 or UTF-16, and knows its line and column.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/io/input_source.h"
#include "common/text/utf8.h"

namespace digitlab {

struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

class TextCursor {
 public:
  static constexpr char32_t kEnd = 0xFFFFFFFF;
  static constexpr char32_t kByteOrderMark = 0xFEFF;

  explicit TextCursor(InputSource& source);

  bool IsUtf16() const { return encoding_ != Encoding::kUtf8; }
  Place Here() const { return place_; }

  // The character here, or kEnd. Every kind of line ending is one '\n'.
  char32_t Current() const { return current_.character; }

  // The character here as UTF-8, or the stray byte that stands here.
  std::string CurrentText() const;

  void Advance();

  // Steps over ASCII text that is ahead in the source and holds this many line feeds.
  void SkipAscii(std::string_view text, std::size_t line_feeds);

 private:
  enum class Encoding : std::uint8_t { kUtf8, kUtf16Little, kUtf16Big };

  Decoded DecodeAt(std::size_t offset);
  void Load();

  InputSource& source_;
  Encoding encoding_ = Encoding::kUtf8;
  Decoded current_;
  Place place_;
};

}  // namespace digitlab
