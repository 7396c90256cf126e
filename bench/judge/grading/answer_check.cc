#include "bench/judge/grading/answer_check.h"

#include <algorithm>

#include "absl/strings/ascii.h"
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

std::string HintFor(std::string_view word, const std::string& expected) {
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

std::string LayoutWarning(std::string_view output) {
  const std::size_t start = output.find_first_not_of(kSpaces);
  if (start == std::string_view::npos) return "";
  if (output.find('\n', start) < output.find_last_not_of(kSpaces)) {
    return "the answer takes several lines, and an online judge may want it on one line";
  }
  if (start > 0 && (output[start - 1] == ' ' || output[start - 1] == '\t')) {
    return "the answer starts with a space, which an online judge may reject";
  }
  return "";
}

}  // namespace

AnswerCheck CheckAnswer(std::string_view output, const Numbers& answer) {
  std::string_view rest = output;
  for (std::size_t at = 0; at < answer.size(); ++at) {
    const std::string expected = std::to_string(answer[at]);
    const std::string_view word = TakeWord(rest);
    if (word == expected) continue;
    if (word.empty()) {
      return {absl::StrFormat("printed %s, and should print %s", Counted(at, "number"),
                              WithCommas(answer.size())),
              "", at};
    }
    return {absl::StrFormat("number %s of the answer should be %s, not '%s'%s", WithCommas(at + 1),
                            expected, Printable(word, 24), HintFor(word, expected)),
            "", at};
  }
  if (const std::string_view more = TakeWord(rest); !more.empty()) {
    return {"the answer is right, but more follows it: '" + Printable(more, 24) + "'", "",
            answer.size()};
  }
  return {"", LayoutWarning(output), 0};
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

}  // namespace digitlab
