// Walks through an input character by character, and knows its line and column.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/io/input_source.h"
#include "common/text/decode.h"

namespace digitlab {

struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

class TextCursor {
 public:
  static constexpr char32_t kEnd = 0xFFFFFFFF;

  explicit TextCursor(InputSource& source);

  Place Here() const { return place_; }

  // The character here, or kEnd. Every kind of line ending is one '\n'.
  char32_t Current() const { return current_.code; }

  // The character here as UTF-8, or the stray byte that stands here.
  std::string CurrentText() const;

  void Advance();

  // Steps over ASCII text that is ahead in the source and holds this many line feeds.
  void SkipAscii(std::string_view text, std::size_t line_feeds);

 private:
  std::string_view Ahead() const;
  void Load();

  InputSource& source_;
  Character current_;
  Place place_;
};

}  // namespace digitlab
