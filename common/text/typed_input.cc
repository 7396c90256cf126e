#include "common/text/typed_input.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "common/io/number_reader.h"
#include "common/io/secret_reader.h"
#include "common/text/decode.h"
#include "common/text/kind_words.h"

namespace digitlab {
namespace {

absl::Status CheckTypedSize(const Problem& problem, std::size_t size) {
  if (size > 0 && size <= problem.max_drawn_size) return absl::OkStatus();
  return BadInput(
      absl::StrCat("type from 1 to ", problem.max_drawn_size, " ", WordsFor(problem).items));
}

}  // namespace

absl::StatusOr<Numbers> ReadTyped(const Problem& problem, const std::string& typed) {
  const std::string text = TrimSpaces(typed);
  if (problem.interactive) {
    RETURN_IF_ERROR(CheckTypedSize(problem, text.size()));
    return ParseSecret(problem, text);
  }
  const std::vector<std::string> words =
      absl::StrSplit(text, absl::ByAnyChar(" \t\r\n,;"), absl::SkipEmpty());
  RETURN_IF_ERROR(CheckTypedSize(problem, words.size()));
  const auto parsed = ReadNumbersText(absl::StrCat(words.size(), "\n", absl::StrJoin(words, " ")),
                                      problem.batch->relaxed);
  if (parsed.ok()) return parsed->numbers;
  // The reader's line and column are of a file that nobody saw.
  const std::string message = Message(parsed.status());
  return BadInput(message.substr(message.find(": ") + 2));
}

std::string TypedText(const Problem& problem, const Numbers& input) {
  return absl::StrJoin(input, WordsFor(problem).between);
}

}  // namespace digitlab
