#include "common/io/text_cursor.h"

#include <cstring>

#include "absl/strings/ascii.h"

namespace digitlab {

TextCursor::TextCursor(InputSource& source) : source_(source) { Load(); }

// A whole character or line ending at least, unless the input ends first.
std::string_view TextCursor::Ahead() const { return source_.Peek(4); }

void TextCursor::Load() {
  const std::string_view text = Ahead();
  if (text.empty()) {
    current_ = {kEnd, 0};
  } else if (text[0] == '\r') {
    current_ = {'\n', text.starts_with("\r\n") ? 2U : 1U};
  } else if (absl::ascii_isascii(text[0])) {
    current_ = {static_cast<char32_t>(text[0]), 1};
  } else {
    current_ = FirstCharacter(text);
  }
}

std::string TextCursor::CurrentText() const {
  return Current() == '\n' ? "\n" : std::string(Ahead().substr(0, current_.length));
}

void TextCursor::Advance() {
  if (current_.code == '\n') {
    place_ = {place_.line + 1, 1};
  } else if (current_.code != kByteOrderMark) {
    ++place_.column;
  }
  source_.Skip(current_.length);
  Load();
}

void TextCursor::SkipAscii(std::string_view text, std::size_t line_feeds) {
  place_.line += line_feeds;
  if (line_feeds == 0) {
    place_.column += text.size();
  } else {
    // rfind goes a byte at a time, which would be a third of the time to read a long line.
    const auto* last_feed = static_cast<const char*>(memrchr(text.data(), '\n', text.size()));
    place_.column = static_cast<std::size_t>(text.data() + text.size() - last_feed);
  }
  source_.Skip(text.size());
  Load();
}

}  // namespace digitlab
