#include "common/io/input_words.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

bool IsPlainBlank(char32_t character) {
  return character == ' ' || (character >= '\t' && character <= '\r');
}

bool EndsWord(char32_t character) {
  return character == TextCursor::kEnd || IsPlainBlank(character) || IsPastedSpace(character) ||
         character == ',' || character == ';';
}

// Latin, Greek, Cyrillic, Armenian, Hebrew, and the scripts of China, Japan and Korea.
bool IsLetter(char32_t character) {
  if (character < 0x80) return absl::ascii_isalpha(static_cast<unsigned char>(character));
  return (character >= 0xC0 && character < 0x600 && character != 0xD7 && character != 0xF7) ||
         (character >= 0x1E00 && character < 0x2000) || (character >= 0x3041 && character < 0xD7A4);
}

bool AllDigits(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

absl::Status InputWords::ErrorAt(Place place, const std::string& cause) const {
  RETURN_IF_ERROR(source_.ReadError());
  return BadInput(absl::StrFormat("%s:%d:%d: %s", source_.Name(), place.line, place.column, cause));
}

void InputWords::NoteObstacle(const std::string& obstacle) {
  if (std::ranges::find(obstacles_, obstacle) == obstacles_.end()) obstacles_.push_back(obstacle);
}

bool InputWords::SkipSeparator() {
  const char32_t character = cursor_.Current();
  if (character == kByteOrderMark && last_word_.empty()) {
    NoteObstacle(source_.WasUtf16() ? "the UTF-16 encoding" : "the byte-order mark");
  } else if (character == '"') {
    in_quotes_ = !in_quotes_;
    NoteObstacle("the quotation marks");
  } else if (character == TextCursor::kEnd || !EndsWord(character)) {
    return false;
  } else if (character == ',' || character == ';') {
    NoteObstacle(character == ',' ? "the commas" : "the semicolons");
  } else if (!IsPlainBlank(character)) {
    NoteObstacle("the non-breaking spaces");
  }
  cursor_.Advance();
  return true;
}

absl::Status InputWords::SkipGap() {
  const Place start = cursor_.Here();
  const std::size_t limit = source_.BytesSkipped() + kMaxGapBytes;
  bool in_title = false;
  while (source_.BytesSkipped() <= limit) {
    const char32_t character = cursor_.Current();
    if (character == '\n' || character == TextCursor::kEnd) in_title = false;
    if (!in_title && last_word_.empty() && IsLetter(character)) {
      NoteObstacle("the title");
      in_title = true;
      in_quotes_ = false;
      last_title_line_ = cursor_.Here().line;
    }
    if (in_title) {
      cursor_.Advance();
    } else if (!SkipSeparator()) {
      return absl::OkStatus();
    }
  }
  return ErrorAt(start, "no number in the " + FormatBytes(kMaxGapBytes) + " that follow");
}

absl::StatusOr<Word> InputWords::Next() {
  const Place gap = cursor_.Here();
  const char32_t separator = cursor_.Current();
  RETURN_IF_ERROR(SkipGap());
  Word word{"", cursor_.Here()};
  for (; !EndsWord(cursor_.Current()) && word.text.size() <= kMaxWordBytes; cursor_.Advance()) {
    word.text += cursor_.CurrentText();
  }
  // A quoted cell is one word. Anything else keeps its marks, and is refused.
  if (std::exchange(in_quotes_, false)) {
    word.text =
        word.text.ends_with('"') ? word.text.substr(0, word.text.size() - 1) : '"' + word.text;
  }
  const bool joined = word.place.line == gap.line && word.place.column == gap.column + 1 &&
                      (separator == ',' || IsPastedSpace(separator));
  if (grouped_number_.empty() && joined && word.text.size() == 3 && last_word_.size() <= 3 &&
      AllDigits(last_word_) && AllDigits(word.text)) {
    grouped_number_ = last_word_ + (separator == ',' ? "," : " ") + word.text;
  }
  last_word_ = word.text;
  return word;
}

}  // namespace digitlab
