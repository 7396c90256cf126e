#include "bench/task/answer_check.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::string_view kSpaces = " \t\r\n\v\f";

// Takes the first word off `text`. Empty at the end.
std::string_view TakeWord(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSpaces));
  text.remove_prefix(word.size());
  return word;
}

std::size_t WordsIn(std::string_view text) {
  std::size_t words = 0;
  while (!TakeWord(text).empty()) ++words;
  return words;
}

bool IsWholeNumbers(std::string_view text) {
  return text.find_first_not_of("0123456789 -\t\r\n") == std::string_view::npos;
}

std::string NounFor(std::string_view answer) { return IsWholeNumbers(answer) ? "number" : "word"; }

std::string HintFor(std::string_view word, const std::string& expected, bool only_numbers) {
  if (absl::EqualsIgnoreCase(std::string(word), expected)) return ": capital letters matter";
  if (!only_numbers) return "";
  if (Printable(word, word.size()) != word) {
    return ", which is not text: look for a number that is printed as a char";
  }
  if (FirstCharacter(word).code == kByteOrderMark) return ", with a byte order mark before it";
  if (std::ranges::any_of(word, absl::ascii_isalpha)) {
    return ": print only the numbers, with no prompt or label";
  }
  if (word.find_first_of(",[]") != std::string_view::npos) {
    return ": separate the numbers with spaces alone";
  }
  if (word.find('.') != std::string_view::npos) return ": print whole numbers";
  if (word.ends_with(expected) && word.find_first_not_of('0') >= word.size() - expected.size()) {
    return ": a number has no leading zeros";
  }
  return "";
}

// Two long words are shown from just before the place where they part.
std::string WrongWord(std::string_view word, std::string_view expected, bool only_numbers) {
  constexpr std::size_t kShown = 24;
  const std::size_t same = std::ranges::mismatch(word, expected).in1 - word.begin();
  const std::size_t cut = same < kShown ? 0 : same - kShown / 2;
  const std::string dots = cut > 0 ? "…" : "";
  return "should be " + dots + Printable(expected.substr(cut), kShown) + ", not '" + dots +
         Printable(word.substr(cut), kShown) + "'" +
         HintFor(word, std::string(expected), only_numbers);
}

bool Tolerates(const Matching& matching) {
  return matching.absolute_error || matching.relative_error;
}

bool WordsMatch(std::string_view word, std::string_view expected, const Matching& matching) {
  if (word == expected) return true;
  if (const auto wanted = Tolerates(matching) ? ParseDecimal(expected) : std::nullopt) {
    const std::optional<long double> got = ParseDecimal(word);
    const long double allowed =
        std::max<long double>(matching.absolute_error.value_or(0),
                              matching.relative_error.value_or(0) * std::abs(*wanted));
    return got && std::abs(*got - *wanted) <= allowed;
  }
  return matching.any_case &&
         std::ranges::equal(word, expected, {}, absl::ascii_tolower, absl::ascii_tolower);
}

std::string Tolerance(std::string_view expected, const Matching& matching) {
  if (!ParseDecimal(expected)) return "";
  std::string text;
  if (matching.absolute_error) text = absl::StrFormat("%g", *matching.absolute_error);
  if (matching.relative_error)
    absl::StrAppendFormat(&text, "%s%g of its size", text.empty() ? "" : ", or by ",
                          *matching.relative_error);
  return text.empty() ? "" : " (it may be off by " + text + ")";
}

std::string_view LeadingSpaces(std::string_view text) {
  return text.substr(0, text.find_first_not_of(kSpaces));
}

std::string WrongSpaces(std::size_t at, bool at_the_end, std::string_view answer) {
  return "spaces and line breaks must be exactly the answer's, and they differ " +
         (at_the_end ? "at the end" : "before " + NounFor(answer) + " " + WithCommas(at + 1));
}

// Between its first word and its last.
std::size_t LineBreaksIn(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(kSpaces) + 1);
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return std::ranges::count(text, '\n');
}

std::string LayoutWarning(std::string_view output, std::string_view answer) {
  const std::size_t start = output.find_first_not_of(kSpaces);
  if (start == std::string_view::npos) return "";
  if (const std::size_t breaks = LineBreaksIn(answer); breaks != LineBreaksIn(output)) {
    return breaks == 0
               ? "the answer takes several lines, and an online judge may want it on one line"
               : "the lines break elsewhere than in the right answer, which an online judge may "
                 "reject";
  }
  if (start > 0 && (output[start - 1] == ' ' || output[start - 1] == '\t')) {
    return "the answer starts with a space, which an online judge may reject";
  }
  return "";
}

}  // namespace

AnswerCheck CheckAnswerText(std::string_view output, std::string_view answer,
                            const Matching& matching) {
  if (output == answer) return {};
  std::string_view rest = output;
  std::string_view wanted = answer;
  for (std::size_t at = 0;; ++at) {
    const bool spaced_alike = !matching.same_spaces || LeadingSpaces(rest) == LeadingSpaces(wanted);
    const std::string_view expected = TakeWord(wanted);
    const std::string_view word = TakeWord(rest);
    if (WordsMatch(word, expected, matching)) {
      if (!spaced_alike) return {WrongSpaces(at, word.empty(), answer), "", at};
      if (word.empty()) return {"", LayoutWarning(output, answer), 0};
      continue;
    }
    if (expected.empty()) {
      return {(at == 0 ? "should print nothing, not '"
                       : "the answer is right, but more follows it: '") +
                  Printable(word, 24) + "'",
              "", at};
    }
    if (word.empty()) {
      return {absl::StrFormat("printed %s, and should print %s", Counted(at, NounFor(answer)),
                              WithCommas(WordsIn(answer))),
              "", at};
    }
    return {
        absl::StrFormat("%s %s of the answer %s", NounFor(answer), WithCommas(at + 1),
                        WrongWord(word, expected, IsWholeNumbers(answer) && !Tolerates(matching)) +
                            Tolerance(expected, matching)),
        "", at};
  }
}

std::optional<long double> ParseDecimal(std::string_view word) {
  if (word.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  long double number = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && stop == word.data() + word.size() ? std::optional(number)
                                                                   : std::nullopt;
}

std::string CountedWords(std::string_view answer) {
  return Counted(WordsIn(answer), NounFor(answer));
}

bool IsBlank(std::string_view text) {
  return text.find_first_not_of(kSpaces) == std::string_view::npos;
}

std::string Excerpt(std::string_view text, std::size_t position) {
  constexpr std::size_t kWords = 12;
  const std::size_t first = position < kWords ? 0 : position - kWords / 2;
  for (std::size_t at = 0; at < first; ++at) TakeWord(text);
  std::string shown = first > 0 ? "…" : "";
  for (std::size_t at = 0; at < kWords && !IsBlank(text); ++at) {
    shown += (shown.empty() ? "" : " ") + Printable(TakeWord(text), 24);
  }
  return IsBlank(text) ? shown : shown + " …";
}

std::string OutputOpening(std::string_view output) {
  constexpr std::size_t kWords = 1000;
  std::string opening;
  for (std::size_t at = 0; at < kWords && !IsBlank(output); ++at) {
    opening += std::string(TakeWord(output).substr(0, 40)) + " ";
  }
  return opening;
}

}  // namespace digitlab
