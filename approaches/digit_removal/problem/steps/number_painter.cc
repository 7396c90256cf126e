#include <bitset>

#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "approaches/digit_removal/problem/steps/painters.h"
#include "common/text/text_format.h"

namespace digitlab::digit_removal {
namespace {

// To spell a digit: divide, take the remainder, add '0'. To read one: subtract, multiply, add.
constexpr std::int64_t kOperationsPerCharacter = 3;

std::int64_t ConversionCost(const std::string& digits) {
  return kOperationsPerCharacter * std::ssize(digits);
}

Row WideCell(std::string label, std::int64_t value, std::size_t span, Tone tone) {
  return {std::move(label), {{std::to_string(value), tone, static_cast<int>(span)}}};
}

// A power of ten, with its 1 under the digit that it is the worth of.
Row PowerRow(std::int64_t power, std::size_t length) {
  Row row = CharacterRow("power", std::to_string(power), Tone::kActive);
  if (row.cells.size() < length) row.cells.insert(row.cells.begin(), length - row.cells.size(), {});
  return row;
}

}  // namespace

bool NumberPainter::Paint(const TraceEvent& event) {
  if (!board_.IsAboutNumber(event, "placed", 3)) {
    return PaintLength(event) || PaintString(event) || PaintCut(event);
  }
  const auto index = static_cast<std::size_t>(event.values[0]);
  const std::string digits = board_.Digits(index);
  place_ = static_cast<std::size_t>(event.values[2]);
  board_.AddFor(index,
                absl::Substitute("Number $0 counts to $0 from the right$1. One remainder says "
                                 "where it stops: place $2 % $3 = $4.",
                                 index + 1, index < digits.size() ? "" : ", and wraps round", index,
                                 event.values[1], place_),
                CountingRows(digits, index, place_), 1);
  return true;
}

bool NumberPainter::PaintLength(const TraceEvent& event) {
  const auto& values = event.values;
  if (event.name == "guessed" && values.size() == 3) {
    bits_ = values[0];
    guess_ = values[1];
    guess_power_ = values[2];
  } else if (board_.IsAboutNumber(event, "checked", 2)) {
    PaintGuess(static_cast<std::size_t>(values[0]), values[1]);
  } else if (board_.IsAboutNumber(event, "counted", 3)) {
    const auto index = static_cast<std::size_t>(values[0]);
    const std::string digits = board_.Digits(index);
    const auto length = static_cast<std::size_t>(values[1]);
    Rows rows = DigitRows(digits, length - 1, Tone::kActive);
    rows[1] = Toned(rows[1], digits.size() + 1 - length, digits.size(), Tone::kMuted);
    rows.push_back(WideCell("length", values[1], digits.size(), Tone::kPlain));
    board_.AddFor(index,
                  absl::Substitute("Find the length: $0 / 10 = $1. That makes $2$3.", values[2],
                                   values[2] / 10, Counted(length, "digit"),
                                   values[2] < 10 ? " in all" : " so far"),
                  rows, 3);  // Compare, add, divide.
  } else {
    return false;
  }
  return true;
}

void NumberPainter::PaintGuess(std::size_t index, std::int64_t length) {
  const Number number = board_.Input()[index];
  const std::string binary = std::bitset<32>(number).to_string();
  const Row bits = CharacterRow("bits", binary.substr(binary.find('1')));
  const Row steps = {"", {{"bits"}, {"guess"}, {"10^guess"}, {"length"}}, true};
  const Row found = {"",
                     {{absl::StrCat(bits_)},
                      {absl::StrCat(guess_)},
                      {absl::StrCat(guess_power_)},
                      {absl::StrCat(length), Tone::kActive}}};
  board_.AddFor(index,
                absl::Substitute("$0 is $1 bits wide, so guess $1 × 1233 / 4096 = $2. It is $3 $4, "
                                 "so it has $5 digits.",
                                 number, bits_, guess_, length > guess_ ? "at least" : "below",
                                 guess_power_, length),
                {Toned(bits, 0, 1, Tone::kActive), {"Its length", {}}, steps, found},
                7);  // Count zeros, subtract, multiply, divide, look up, compare, add.
}

bool NumberPainter::PaintString(const TraceEvent& event) {
  const auto index = static_cast<std::size_t>(event.values.empty() ? 0 : event.values[0]);
  if (board_.IsAboutNumber(event, "spelled", 1)) {
    board_.AddFor(
        index,
        absl::Substitute("Spell $0 out as $1 characters.", board_.Digits(index), event.text.size()),
        {CharacterRow("string", event.text, Tone::kActive)}, ConversionCost(event.text));
  } else if (board_.IsAboutNumber(event, "erased", 2)) {
    erased_ = event.text;
    const auto moved = static_cast<std::size_t>(event.values[1]);
    Rows rows = DigitRows(board_.Digits(index), moved, Tone::kCut);
    rows.push_back(Toned(CharacterRow("string", erased_), erased_.size() - moved, erased_.size(),
                         Tone::kActive));
    rows.back().cells.emplace_back();
    board_.AddFor(index,
                  absl::StrCat("Erase the character at place ", moved, ". ",
                               moved == 0 ? "Nothing stands after it."
                                          : "Close the gap: move " + Counted(moved, "character") +
                                                " to the left."),
                  rows, 2 + event.values[1]);  // Two subtractions find it.
  } else if (board_.IsAboutNumber(event, "read", 2)) {
    const std::string result = std::to_string(event.values[1]);
    const std::size_t zeros = erased_.size() > result.size() ? erased_.size() - result.size() : 0;
    board_.SetResult(index, result);
    board_.AddFor(index,
                  absl::Substitute("Read \"$0\" back as the number $1.$2", erased_, result,
                                   zeros > 0 ? " A number has no leading zeros." : ""),
                  {Toned(CharacterRow("string", erased_, Tone::kGood), 0, zeros, Tone::kMuted)},
                  ConversionCost(erased_));
  } else {
    return false;
  }
  return true;
}

bool NumberPainter::PaintCut(const TraceEvent& event) {
  const auto& values = event.values;
  const auto index = static_cast<std::size_t>(values.empty() ? 0 : values[0]);
  const auto paint_power = [&](std::string caption, std::int64_t power) {
    Rows rows = DigitRows(board_.Digits(index), place_, Tone::kActive);
    rows.push_back(PowerRow(power, board_.Digits(index).size()));
    board_.AddFor(index, std::move(caption), rows, 1);
  };
  if (board_.IsAboutNumber(event, "multiplied", 3)) {
    paint_power(absl::Substitute("Multiply by 10: the power is $0, the worth of place $1.",
                                 values[2], values[1]),
                values[2]);
  } else if (board_.IsAboutNumber(event, "looked up", 2)) {
    paint_power(absl::Substitute("Look up the worth of place $0: $1.", place_, values[1]),
                values[1]);
  } else if (board_.IsAboutNumber(event, "cut", 4)) {
    power_ = values[1];
    left_ = values[2];
    right_ = values[3];
    board_.AddFor(index,
                  absl::Substitute("Cut: left = $0 / $1 / 10 = $2, and right = $0 % $1 = $3.",
                                   board_.Digits(index), power_, left_, right_),
                  PartRows(index), 3);
  } else if (board_.IsAboutNumber(event, "joined", 2)) {
    Rows rows = PartRows(index);
    rows.push_back(WideCell("joined", values[1], board_.Digits(index).size(), Tone::kGood));
    board_.SetResult(index, std::to_string(values[1]));
    board_.AddFor(index,
                  absl::Substitute("Join: $0 × $1 + $2 = $3.", left_, power_, right_, values[1]),
                  rows, 2);
  } else {
    return false;
  }
  return true;
}

// The digits, over the parts on each side of the cut. A part with no digits is left out.
Rows NumberPainter::PartRows(std::size_t index) const {
  const std::string digits = board_.Digits(index);
  Rows rows = DigitRows(digits, place_, Tone::kCut);
  if (place_ >= digits.size()) return rows;
  Row parts{"parts", {}};
  const auto left_digits = static_cast<int>(digits.size() - 1 - place_);
  if (left_digits > 0) parts.cells.push_back({std::to_string(left_), Tone::kActive, left_digits});
  parts.cells.emplace_back();
  if (place_ > 0) {
    parts.cells.push_back({std::to_string(right_), Tone::kActive, static_cast<int>(place_)});
  }
  rows.push_back(parts);
  return rows;
}

}  // namespace digitlab::digit_removal
