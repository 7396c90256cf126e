// string, arithmetic and power-table, which take one number at a time.
#include <bitset>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "approaches/digit_removal/problem/steps/scene.h"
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

class NumberSteps : public Illustrator {
 public:
  explicit NumberSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    const ValueRange index = scene_.AnyIndex();
    const ValueRange any = kAnyNumber;
    if (Is("placed", {index, kAnyLength, kAnyPlace})) Placed(v[0], v[1], v[2]);
    if (Is("counted", {index, kAnyLength, any})) Divided(v[0], v[1], v[2]);
    if (Is("guessed", {any, any, any})) {
      std::tie(bits_, guess_, guess_power_) = std::tie(v[0], v[1], v[2]);
      guessed_at_ = scene_.site;
    }
    if (Is("checked", {index, kAnyLength})) Checked(v[0], v[1]);
    if (Is("spelled", {index})) Spelled(v[0], DigitText());
    if (Is("erased", {index, kAnyPlace})) Erased(v[0], v[1]);
    if (Is("read", {index, any})) Read(v[0], std::to_string(v[1]));
    if (Is("multiplied", {index, kAnyPlace, any})) {
      DrawPower(
          v[0], v[2],
          absl::Substitute("Multiply by 10: the power is $0, the worth of place $1.", v[2], v[1]));
    }
    if (Is("looked up", {index, any}))
      DrawPower(v[0], v[1], absl::Substitute("Look up the worth of place $0: $1.", place_, v[1]));
    if (Is("cut", {index, any, any, any})) {
      std::tie(power_, left_, right_) = std::tie(v[1], v[2], v[3]);
      scene_.AddFor(v[0],
                    absl::Substitute("Cut: left = $0 / $1 / 10 = $2, and right = $0 % $1 = $3.",
                                     scene_.Digits(v[0]), power_, left_, right_),
                    PartRows(v[0]), 3);
    }
    if (Is("joined", {index, any})) Joined(v[0], v[1]);
  }

  const std::string& DigitText() const {
    Require(!Text().empty() && Text().size() <= 10 &&
            Text().find_first_not_of("0123456789") == std::string::npos);
    return Text();
  }

  void Placed(std::size_t index, std::int64_t length, std::size_t place) {
    const std::string digits = scene_.Digits(index);
    place_ = place;
    scene_.AddFor(index,
                  absl::Substitute("Number $0 counts to $0 from the right$1. One remainder says "
                                   "where it stops: place $2 % $3 = $4.",
                                   index + 1, index < digits.size() ? "" : ", and wraps round",
                                   index, length, place),
                  CountingRows(digits, index, place), 1);
  }

  void Divided(std::size_t index, std::int64_t length, std::int64_t rest) {
    const std::string digits = scene_.Digits(index);
    Rows rows = DigitRows(digits, length - 1, Tone::kActive);
    rows[1] = Toned(rows[1], digits.size() + 1 - length, digits.size(), Tone::kMuted);
    rows.push_back(WideCell("length", length, digits.size(), Tone::kPlain));
    scene_.AddFor(
        index,
        absl::Substitute("Find the length: $0 / 10 = $1. That makes $2$3.", rest, rest / 10,
                         Counted(length, "digit"), rest < 10 ? " in all" : " so far"),
        rows, 3);  // Compare, add, divide.
  }

  void Checked(std::size_t index, std::int64_t length) {
    const Number number = scene_.Input()[index];
    const std::string binary = std::bitset<32>(number).to_string();
    const Row bits = CharacterRow("bits", binary.substr(binary.find('1')));
    const Row steps = {"", {{"bits"}, {"guess"}, {"10^guess"}, {"length"}}, true};
    const Row found = {"",
                       {{absl::StrCat(bits_)},
                        {absl::StrCat(guess_)},
                        {absl::StrCat(guess_power_)},
                        {absl::StrCat(length), Tone::kActive}}};
    scene_.AddFor(
        index,
        absl::Substitute("$0 is $1 bits wide, so guess $1 × 1233 / 4096 = $2. It is $3 $4, "
                         "so it has $5 digits.",
                         number, bits_, guess_, length > guess_ ? "at least" : "below",
                         guess_power_, length),
        {Toned(bits, 0, 1, Tone::kActive), {"Its length", {}}, steps, found},
        7);  // Count zeros, subtract, multiply, divide, look up, compare, add.
    scene_.frames.back().sites.push_back(guessed_at_);
  }

  void Spelled(std::size_t index, const std::string& text) {
    scene_.AddFor(
        index,
        absl::Substitute("Spell $0 out as $1 characters.", scene_.Digits(index), text.size()),
        {CharacterRow("string", text, Tone::kActive)}, ConversionCost(text));
  }

  void Erased(std::size_t index, std::int64_t moved) {
    erased_ = DigitText();
    Rows rows = DigitRows(scene_.Digits(index), moved, Tone::kCut);
    rows.push_back(Toned(CharacterRow("string", erased_), erased_.size() - moved, erased_.size(),
                         Tone::kActive));
    rows.back().cells.emplace_back();
    scene_.AddFor(index,
                  absl::StrCat("Erase the character at place ", moved, ". ",
                               moved == 0 ? "Nothing stands after it."
                                          : "Close the gap: move " + Counted(moved, "character") +
                                                " to the left."),
                  rows, 2 + moved);  // Two subtractions find it.
  }

  void Read(std::size_t index, const std::string& result) {
    Require(!erased_.empty());
    const std::size_t zeros = erased_.size() > result.size() ? erased_.size() - result.size() : 0;
    scene_.SetResult(index, result);
    scene_.AddFor(index,
                  absl::Substitute("Read \"$0\" back as the number $1.$2", erased_, result,
                                   zeros > 0 ? " A number has no leading zeros." : ""),
                  {Toned(CharacterRow("string", erased_, Tone::kGood), 0, zeros, Tone::kMuted)},
                  ConversionCost(erased_));
  }

  void DrawPower(std::size_t index, std::int64_t power, std::string caption) {
    Rows rows = DigitRows(scene_.Digits(index), place_, Tone::kActive);
    rows.push_back(PowerRow(power, scene_.Digits(index).size()));
    scene_.AddFor(index, std::move(caption), rows, 1);
  }

  void Joined(std::size_t index, std::int64_t result) {
    Rows rows = PartRows(index);
    rows.push_back(WideCell("joined", result, scene_.Digits(index).size(), Tone::kGood));
    scene_.SetResult(index, std::to_string(result));
    scene_.AddFor(index,
                  absl::Substitute("Join: $0 × $1 + $2 = $3.", left_, power_, right_, result), rows,
                  2);
  }

  // The digits, over the parts on each side of the cut. A part with no digits is left out.
  Rows PartRows(std::size_t index) const {
    const std::string digits = scene_.Digits(index);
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

  Scene& scene_;
  std::size_t place_ = 0;
  std::string erased_;
  std::int64_t power_ = 1, left_ = 0, right_ = 0;
  std::int64_t bits_ = 0, guess_ = 0, guess_power_ = 1;
  TraceSite guessed_at_;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateNumbers(Scene& scene) {
  return std::make_unique<NumberSteps>(scene);
}

}  // namespace digitlab::digit_removal
