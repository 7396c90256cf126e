// Each painter knows the trace events of one family of approaches. Paint() draws an event, or
// returns false if the event is not one of its own.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "approaches/digit_removal/problem/steps/storyboard.h"

namespace digitlab::digit_removal {

// string, arithmetic and power-table, which take one number at a time.
class NumberPainter {
 public:
  explicit NumberPainter(Storyboard& board) : board_(board) {}
  bool Paint(const TraceEvent& event);

 private:
  bool PaintLength(const TraceEvent& event);
  bool PaintString(const TraceEvent& event);
  bool PaintCut(const TraceEvent& event);
  void PaintGuess(std::size_t index, std::int64_t length);
  Rows PartRows(std::size_t index) const;

  Storyboard& board_;
  std::size_t place_ = 0;
  std::string erased_;
  std::int64_t power_ = 1, left_ = 0, right_ = 0;
  std::int64_t bits_ = 0, guess_ = 0, guess_power_ = 1;
};

// simd. Lanes never affect each other, so the real ones are regrouped in fours, and the pictures
// are the same on every CPU.
class LanePainter {
 public:
  static constexpr std::size_t kLanes = 4;
  static constexpr std::size_t kStages = 5;

  explicit LanePainter(Storyboard& board) : board_(board) {}
  bool Paint(const TraceEvent& event);

 private:
  void PaintVector(std::size_t first, std::size_t end);

  Storyboard& board_;
  std::array<std::vector<std::int64_t>, kStages> stages_;  // Each stage's value for each number.
  std::size_t painted_ = 0;
};

// text-splice.
class TextPainter {
 public:
  explicit TextPainter(Storyboard& board);
  bool Paint(const TraceEvent& event);

 private:
  void PaintMask(std::uint64_t blanks);
  // Eight characters, `from` this far into the number, have gone `to` this far into its result.
  void PaintCopy(const TraceEvent& event, std::string caption, std::size_t from, std::size_t to,
                 std::int64_t operations);

  Storyboard& board_;
  std::string text_;                                          // The input after its count.
  std::size_t block_ = 0;                                     // Where the next mask starts.
  std::size_t start_ = 0, length_ = 0, cut_ = 0, zeros_ = 0;  // Of the number being spliced.
};

}  // namespace digitlab::digit_removal
