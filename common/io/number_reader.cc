#include "common/io/number_reader.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "common/io/input_words.h"
#include "common/io/plain_pieces.h"
#include "common/os/parallel.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

std::string Quoted(const std::string& word) { return "'" + Printable(word, 24) + "'"; }

// What keeps a word from being a plain whole number, or nothing.
std::string SpellingFault(const std::string& word) {
  const auto only = [&](const char* allowed) {
    return word.find_first_not_of(allowed) == std::string::npos;
  };
  if (only("0123456789")) return word.size() > 1 && word[0] == '0' ? "has a leading zero" : "";
  if (word[0] == '"') {
    return "opens a quotation that is not one number; write one to a cell, without thousands "
           "separators";
  }
  if (Printable(word).find("<U+") != std::string::npos) {
    return "holds an invisible character; type the number again";
  }
  if (word.find_first_of("0123456789") == std::string::npos) return "is a word, not a number";
  if (word[0] == '-' || word[0] == '+' || word.starts_with("−")) {
    return "has a sign; write digits only";
  }
  if (only("0123456789.")) {
    return "has a decimal point; write whole numbers, without thousands separators";
  }
  if (only("0123456789.eE+") && absl::ascii_isdigit(word[0])) {
    return "is in scientific notation; write out every digit";
  }
  return "is not a number: it holds something other than the digits 0 to 9";
}

class NumberParser {
 public:
  NumberParser(InputSource& source, const InputRules& rules)
      : source_(source), rules_(rules), words_(source) {}

  absl::StatusOr<ParsedInput> Parse(const CountCheck& check) {
    RETURN_IF_ERROR(ReadCount());
    if (absl::Status status = check ? check(count_) : absl::OkStatus(); !status.ok()) {
      return BadInput(Message(status) + AboutTitle());
    }
    // The count may lie, so the room is bounded by the text that is really there.
    numbers_.reserve(std::min(count_, source_.Peek(0).size() / (rules_.min_digits + 1) + 1));
    ReadAllInParallel();
    while (numbers_.size() < count_) {
      if (!ReadPlainStretch()) {
        RETURN_IF_ERROR(ReadOneNumber());
      }
    }
    // What follows the last number would not trouble cin.
    std::string note = ObstacleNote();
    ASSIGN_OR_RETURN(const Word extra, words_.Next());
    if (!extra.text.empty()) {
      RETURN_IF_ERROR(CheckSpelling(extra));
      return CountError(
          extra.place, absl::StrFormat("too many numbers: the count is %d, and %s is extra", count_,
                                       Quoted(extra.text)));
    }
    RETURN_IF_ERROR(source_.ReadError());
    return ParsedInput{std::move(numbers_), std::move(note), words_.LastTitleLine()};
  }

 private:
  absl::Status Error(Place place, std::string cause) const {
    if (!words_.GroupedNumber().empty()) {
      cause += ". " + Quoted(words_.GroupedNumber()) +
               " is read as two numbers: if the file has thousands separators, remove them";
    }
    return words_.ErrorAt(place, cause);
  }

  // After "n = 2", the next number is taken for the count.
  absl::Status CountError(Place place, const std::string& cause) const {
    return Error(place, cause + AboutTitle());
  }

  std::string AboutTitle() const {
    if (words_.LastTitleLine() == 0) return "";
    return absl::StrFormat(". Note that line %d was taken for a title, as it starts with a letter",
                           words_.LastTitleLine());
  }

  absl::Status CheckSpelling(const Word& word) const {
    const std::string fault = SpellingFault(word.text);
    return fault.empty() ? absl::OkStatus() : Error(word.place, Quoted(word.text) + " " + fault);
  }

  absl::Status ReadCount() {
    constexpr std::size_t kOpeningBytes = 64;
    const absl::Status encoding =
        CheckNoZeroByte(source_.Peek(kOpeningBytes).substr(0, kOpeningBytes), "the input");
    ASSIGN_OR_RETURN(const Word word, words_.Next());
    if (word.text.empty()) {
      const bool blank = words_.Obstacles().empty();
      return CountError(word.place,
                        std::string(blank ? "the input is empty" : "the input has no numbers") +
                            "; expected a count, then that many numbers");
    }
    if (!encoding.ok() && !SpellingFault(word.text).empty()) {
      return Error(word.place, Quoted(word.text) + " is not a number: " + Message(encoding));
    }
    RETURN_IF_ERROR(CheckSpelling(word));
    const auto parsed =
        std::from_chars(word.text.data(), word.text.data() + word.text.size(), count_);
    if (parsed.ec != std::errc() || count_ < rules_.min_count || count_ > rules_.max_count) {
      return CountError(
          word.place,
          absl::StrFormat("the first number is the count, from %d to %s, but it is %s",
                          rules_.min_count, WithCommas(rules_.max_count), Quoted(word.text)));
    }
    return absl::OkStatus();
  }

  absl::Status ReadOneNumber() {
    const Place gap = words_.Cursor().Here();
    ASSIGN_OR_RETURN(const Word word, words_.Next());
    if (word.text.empty()) {
      return CountError(
          gap, absl::StrFormat("too few numbers: the count is %d, but the input ends after %d",
                               count_, numbers_.size()));
    }
    RETURN_IF_ERROR(CheckSpelling(word));
    const auto digits = static_cast<int>(word.text.size());
    if (digits < rules_.min_digits || digits > rules_.max_digits) {
      words_.Next().IgnoreError();  // The word after it shows whether this is the 1 of 1,234.
      return Error(word.place, Quoted(word.text) + LengthFault(word.text.size()));
    }
    Number value = 0;
    std::from_chars(word.text.data(), word.text.data() + digits, value);
    const std::string objection = rules_.objection != nullptr ? rules_.objection(value) : "";
    if (!objection.empty()) return Error(word.place, Quoted(word.text) + " " + objection);
    MakeRoom(1);
    numbers_.push_back(value);
    return absl::OkStatus();
  }

  std::string LengthFault(std::size_t digits) const {
    const std::string has = digits > InputWords::kMaxWordBytes
                                ? "over " + Counted(InputWords::kMaxWordBytes, "digit")
                                : Counted(digits, "digit");
    const std::string wanted =
        rules_.min_digits == rules_.max_digits
            ? absl::StrFormat("exactly %d", rules_.max_digits)
            : absl::StrFormat("%d to %d", rules_.min_digits, rules_.max_digits);
    return (digits > 9 ? " is too large: it has " : " has ") + has +
           ", and each number must have " + wanted;
  }

  // Takes many numbers at once. What it declines is read word by word, so no message comes from it.
  bool ReadPlainStretch() {
    if (source_.BytesSkipped() < careful_until_ || rules_.objection != nullptr) return false;
    std::string_view text = source_.Peek(kMaxPlainScan).substr(0, kMaxPlainScan);
    careful_until_ = source_.BytesSkipped() + text.size();
    // Stop just after a number's last digit, as reading word by word does, with a blank in sight.
    const std::size_t blank = text.find_last_of(" \n");
    const std::size_t last_digit = text.substr(0, blank).find_last_not_of(" \t\r\n");
    if (blank == std::string_view::npos || last_digit == std::string_view::npos) return false;
    text = text.substr(0, last_digit + 2);

    std::array<Number, kMaxPlainScan> parsed;
    const std::optional<PlainScan> scan = ScanPlain(text, rules_, parsed.data());
    if (!scan || scan->count > count_ - numbers_.size()) return false;
    MakeRoom(scan->count);
    numbers_.insert(numbers_.end(), parsed.begin(), parsed.begin() + scan->count);
    words_.Cursor().SkipAscii(text.substr(0, text.size() - 1),
                              scan->line_feeds - (text.back() == '\n' ? 1 : 0));
    careful_until_ = 0;
    return true;
  }

  // The same, for all of a long input that is in sight. It too declines in silence.
  void ReadAllInParallel() {
    std::string_view text = source_.Peek(0);
    if (text.size() < kMinTextToShare || !source_.Ended() || Threads() == 1) return;
    if (rules_.objection != nullptr) return;
    const std::optional<PlainPieces> cut = CutPlain(text, rules_);
    if (!cut || cut->count != count_ || !ParsePieces(*cut, rules_, numbers_)) return;
    // Nothing is left, so no message will need the place.
    words_.Cursor().SkipAscii(text, 0);
  }

  void MakeRoom(std::size_t more) {
    const std::size_t needed = numbers_.size() + more;
    if (needed > numbers_.capacity()) numbers_.reserve(std::min(count_, needed * 4));
  }

  std::string ObstacleNote() const {
    if (words_.Obstacles().empty()) return "";
    return "note: " + source_.Name() + " was read, but a program that uses cin or scanf would " +
           "fail on " + absl::StrJoin(words_.Obstacles(), " and on ") + AboutTitle();
  }

  InputSource& source_;
  const InputRules& rules_;
  InputWords words_;
  std::size_t count_ = 0;
  std::size_t careful_until_ = 0;
  Numbers numbers_;
};

}  // namespace

absl::StatusOr<ParsedInput> ReadNumbers(InputSource& source, const InputRules& rules) {
  return ReadNumbersIf(nullptr, source, rules);
}

absl::StatusOr<ParsedInput> ReadNumbersIf(const CountCheck& check, InputSource& source,
                                          const InputRules& rules) {
  return NumberParser(source, rules).Parse(check);
}

absl::StatusOr<ParsedInput> ReadNumbersFile(const std::filesystem::path& path,
                                            const InputRules& rules) {
  ASSIGN_OR_RETURN(InputSource source, InputSource::Open(path));
  return ReadNumbers(source, rules);
}

absl::StatusOr<ParsedInput> ReadNumbersText(std::string_view text, const InputRules& rules) {
  InputSource source = InputSource::FromText(text);
  return ReadNumbers(source, rules);
}

}  // namespace digitlab
