#include "common/io/text_cursor.h"

#include <cstring>

namespace digitlab {

TextCursor::TextCursor(InputSource& source) : source_(source) {
  // Without a byte-order mark, UTF-16 shows in the zero half of an ASCII first character.
  const std::string_view start = source.Peek(2).substr(0, 2);
  if (start.size() == 2) {
    if (start == "\xFF\xFE" || (start[0] != 0 && start[1] == 0)) encoding_ = Encoding::kUtf16Little;
    if (start == "\xFE\xFF" || (start[0] == 0 && start[1] != 0)) encoding_ = Encoding::kUtf16Big;
  }
  Load();
}

Decoded TextCursor::DecodeAt(std::size_t offset) {
  std::string_view bytes = source_.Peek(offset + 1).substr(offset);
  if (bytes.empty()) return {kEnd, 0, true};
  const auto first = static_cast<unsigned char>(bytes[0]);
  if (!IsUtf16() && first < 0x80) return {first, 1, true};
  bytes = source_.Peek(offset + 4).substr(offset);
  // A stray byte keeps its value, so a Windows code page's letters and no-break space still count.
  if (!IsUtf16()) return DecodeUtf8(bytes);
  if (bytes.size() == 1) return {0xFFFD, 1, true};  // Half a character: the file was cut short.
  const auto second = static_cast<unsigned char>(bytes[1]);
  const int unit = encoding_ == Encoding::kUtf16Little ? second << 8 | first : first << 8 | second;
  return {static_cast<char32_t>(unit), 2, true};
}

void TextCursor::Load() {
  current_ = DecodeAt(0);
  if (current_.character != '\r') return;
  current_.character = '\n';
  const Decoded next = DecodeAt(current_.length);
  if (next.character == '\n') current_.length += next.length;
}

std::string TextCursor::CurrentText() const {
  if (current_.valid) return EncodeUtf8(current_.character);
  return {static_cast<char>(current_.character)};
}

void TextCursor::Advance() {
  if (current_.character == '\n') {
    place_ = {place_.line + 1, 1};
  } else if (current_.character != kByteOrderMark) {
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
