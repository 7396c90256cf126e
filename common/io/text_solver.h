// Running a text-to-text approach, whose buffers need room to spare.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/model/approach.h"

namespace digitlab {

// A copy of some text, followed by kTextPadding zero bytes.
class PaddedText {
 public:
  explicit PaddedText(std::string_view text);

  std::string_view View() const { return {bytes_.data(), bytes_.size() - kTextPadding}; }

 private:
  std::string bytes_;
};

struct TextAnswer {
  std::unique_ptr<char[]> buffer;  // NOLINT(modernize-avoid-c-arrays): a vector would fill it.
  std::string_view text;
};

// Nothing, if the approach declines. `padded` comes from a PaddedText or an InputSource.
std::optional<TextAnswer> SolveText(TextFunction solve, std::string_view padded);

// Empty unless the text is exactly what the writer would print.
Numbers NumbersOfAnswer(std::string_view text);

// Any batch approach's answer as numbers, for checking; empty if it declines.
Numbers SolveNumbers(const Entry& entry, const Numbers& input);

}  // namespace digitlab
