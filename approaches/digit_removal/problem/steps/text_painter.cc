#include <algorithm>
#include <bit>

#include "absl/strings/substitute.h"
#include "approaches/digit_removal/problem/steps/painters.h"
#include "common/io/number_writer.h"
#include "common/text/text_format.h"

namespace digitlab::digit_removal {
namespace {

constexpr std::size_t kBlockSize = 64;
constexpr std::size_t kCopySize = 8;
constexpr std::size_t kTextWindow = 13;  // As many characters as a picture has room for.

// The characters that fit the window, and gaps where the text runs out.
Row WindowRow(std::string label, const std::string& text) {
  Row row = CharacterRow(std::move(label), text);
  row.cells.resize(kTextWindow);
  return row;
}

}  // namespace

TextPainter::TextPainter(Storyboard& board) : board_(board), text_(AnswerText(board.Input())) {}

bool TextPainter::Paint(const TraceEvent& event) {
  const auto& values = event.values;
  const auto index = static_cast<std::size_t>(values.empty() ? 0 : values[0]);
  if (event.name == "masked" && values.size() == 1 && block_ < text_.size()) {
    PaintMask(static_cast<std::uint64_t>(values[0]));
  } else if (board_.IsAboutNumber(event, "found", 3)) {
    length_ = static_cast<std::size_t>(values[1]);
    cut_ = static_cast<std::size_t>(values[2]);
    zeros_ = 0;
    const std::size_t place = length_ - 1 - cut_;
    board_.AddFor(index,
                  absl::Substitute("The next 1 in the mask ends a number of $0 characters. It "
                                   "loses place $1 % $0 = $2.",
                                   length_, index, place),
                  CountingRows(board_.Digits(index), index, place),
                  13);  // Four for the length, three to check it, and six for the cut.
  } else if (board_.IsAboutNumber(event, "copied front", 1)) {
    PaintCopy(event, "First copy: eight characters from the start, wanted or not.", 0, 0, 1);
  } else if (board_.IsAboutNumber(event, "copied back", 1)) {
    PaintCopy(event, "Second copy: eight characters from just after the cut land on top of it.",
              cut_ + 1, cut_, 1);
  } else if (board_.IsAboutNumber(event, "dropped zero", 1)) {
    ++zeros_;
    PaintCopy(event, "The result starts with a zero, so copy again from one further on.",
              zeros_ + 1, 0, 3);
  } else if (board_.IsAboutNumber(event, "spliced", 1)) {
    const std::size_t kept = event.text.size();
    board_.SetResult(index, event.text);
    board_.AddFor(index,
                  absl::Substitute("Put a space after $0. The next number will overwrite the rest.",
                                   Counted(kept, "character")),
                  {Toned(WindowRow("out", event.text + " "), 0, kept, Tone::kGood)},
                  2);  // The test for a zero, and the space.
    start_ += length_ + 1;
  } else {
    return false;
  }
  return true;
}

void TextPainter::PaintMask(std::uint64_t blanks) {
  Rows rows = {CharacterRow("text", text_.substr(block_, kBlockSize)), {"mask", {}}};
  for (std::size_t at = 0; at < rows[0].cells.size(); ++at) {
    const bool blank = (blanks >> at & 1U) != 0;
    rows[1].cells.push_back(blank ? Cell{"1", Tone::kActive} : Cell{"0", Tone::kMuted});
  }
  board_.Add(absl::Substitute("Test up to $0 characters at once. The mask has a 1 for each blank, "
                              "so it shows the end of $1.",
                              kBlockSize, Counted(std::popcount(blanks), "number")),
             std::move(rows), 10);  // Four masks, and six steps that combine and check them.
  block_ += kBlockSize;
}

void TextPainter::PaintCopy(const TraceEvent& event, std::string caption, std::size_t from,
                            std::size_t to, std::int64_t operations) {
  // A copy may run into the zero bytes that follow the text.
  std::string source = text_.substr(std::min(start_, text_.size()));
  source.resize(std::max(source.size(), from + kCopySize));
  const Row in = Toned(WindowRow("in", source), from, from + kCopySize, Tone::kActive);
  board_.AddFor(static_cast<std::size_t>(event.values[0]), std::move(caption),
                {Toned(in, cut_, cut_ + 1, Tone::kCut),
                 Toned(WindowRow("out", event.text), to, to + kCopySize, Tone::kActive)},
                operations);
}

}  // namespace digitlab::digit_removal
