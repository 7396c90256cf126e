#include "bench/task/answer_check.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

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

AnswerCheck CheckAnswerText(std::string_view output, std::string_view answer) {
  if (output == answer) return {};
  std::string_view rest = output;
  std::string_view wanted = answer;
  for (std::size_t at = 0;; ++at) {
    const std::string_view expected = TakeWord(wanted);
    const std::string_view word = TakeWord(rest);
    if (word.empty() && expected.empty()) return {"", LayoutWarning(output, answer), 0};
    if (word == expected) continue;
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
    return {absl::StrFormat("%s %s of the answer %s", NounFor(answer), WithCommas(at + 1),
                            WrongWord(word, expected, IsWholeNumbers(answer))),
            "", at};
  }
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
