// From an approach's trace events to the frames that `explain` shows.
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "approaches/digit_removal/problem/digit_removal.h"
#include "approaches/digit_removal/problem/steps/painters.h"

namespace digitlab::digit_removal {
namespace {

// A new approach may say TRACE("result", i, value), or anything else. Each counts as one operation.
void PaintUnknown(Storyboard& board, const TraceEvent& event) {
  if (board.IsAboutNumber(event, "result", 2)) {
    const auto index = static_cast<std::size_t>(event.values[0]);
    const std::string digits = board.Digits(index);
    board.SetResult(index, std::to_string(event.values[1]));
    board.AddFor(index, absl::StrCat(digits, " becomes ", event.values[1], "."),
                 DigitRows(digits, index % digits.size(), Tone::kCut), 1);
    return;
  }
  Row values{"values", {}};
  for (const std::int64_t value : event.values) values.cells.push_back({std::to_string(value)});
  Rows rows;
  if (!values.cells.empty()) rows.push_back(values);
  if (!event.text.empty()) rows.push_back({event.text, {}});
  board.Add(absl::StrCat(event.name, event.values.empty() ? "" : ": ",
                         absl::StrJoin(event.values, ", "), "."),
            std::move(rows), 1);
}

std::vector<Frame> StatementFrames(Storyboard board) {
  const Numbers results = Reference(board.Input());
  for (std::size_t index = 0; index < results.size(); ++index) {
    const std::string digits = board.Digits(index);
    board.SetResult(index, std::to_string(results[index]));
    board.AddFor(index,
                 absl::StrCat("By the statement, ", digits, " counts to ", index + 1,
                              " and becomes ", results[index], "."),
                 CountingRows(digits, index, index % digits.size()), 0);
  }
  return std::move(board).Finish(
      "This approach has no TRACE lines, so these were the statement's steps, and nothing was "
      "counted.");
}

}  // namespace

std::vector<Frame> Frames(const Numbers& input, const std::vector<TraceEvent>& events) {
  Storyboard board(input);
  if (events.empty()) return StatementFrames(std::move(board));
  NumberPainter numbers(board);
  LanePainter lanes(board);
  TextPainter text(board);
  for (const TraceEvent& event : events) {
    if (!numbers.Paint(event) && !lanes.Paint(event) && !text.Paint(event)) {
      PaintUnknown(board, event);
    }
  }
  return std::move(board).Finish("Done.");
}

}  // namespace digitlab::digit_removal
