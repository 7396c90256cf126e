// Cuts an input into words, skipping what people leave round numbers, and noting what cin would
// not.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common/io/text_cursor.h"
#include "common/model/status.h"

namespace digitlab {

struct Word {
  std::string text;  // Empty at the end of the input. An over-long word is cut short.
  Place place;
};

class InputWords {
 public:
  // With these limits an endless stream that holds no number is refused at once.
  static constexpr std::size_t kMaxGapBytes = 4 << 20;
  static constexpr std::size_t kMaxWordBytes = 40;

  explicit InputWords(InputSource& source) : source_(source), cursor_(source) {}

  absl::StatusOr<Word> Next();

  TextCursor& Cursor() { return cursor_; }

  // "FILE:LINE:COLUMN: cause".
  absl::Status ErrorAt(Place place, const std::string& cause) const;

  // A word that reads like the tail of 1,000 or 1 000, as in "12,345"; empty if none was met.
  const std::string& GroupedNumber() const { return grouped_number_; }

  // The last line that was skipped as a title; 0 if none was.
  std::size_t LastTitleLine() const { return last_title_line_; }

  // What a student's cin would stumble on in the text so far.
  const std::vector<std::string>& Obstacles() const { return obstacles_; }

 private:
  bool SkipSeparator();
  absl::Status SkipGap();
  void NoteObstacle(const std::string& obstacle);

  InputSource& source_;
  TextCursor cursor_;
  std::string last_word_;
  std::string grouped_number_;
  std::size_t last_title_line_ = 0;
  bool in_quotes_ = false;
  std::vector<std::string> obstacles_;
};

}  // namespace digitlab
