#include "bench/task/task.h"

#include <utility>

#include "absl/strings/str_replace.h"
#include "common/text/decode.h"

namespace digitlab {

absl::StatusOr<std::string> ReadTestFile(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(std::string text, ReadTextFile(path, kMaxTestFileBytes));
  if (text.find('\r') != std::string::npos)
    absl::StrReplaceAll({{"\r\n", "\n"}, {"\r", "\n"}}, &text);
  return text;
}

absl::StatusOr<Test> Loaded(Test test) {
  for (const auto& [file, text] :
       {std::pair(&test.waiting_input, &test.input), {&test.waiting_answer, &test.answer}}) {
    if (file->empty()) continue;
    ASSIGN_OR_RETURN(*text, ReadTestFile(std::exchange(*file, {})));
    // An editor may leave the last line open, and a program that reads lines need not expect that.
    const bool as_it_is = text == &test.answer && test.matching.same_spaces;
    if (!as_it_is && !text->empty() && !text->ends_with('\n')) *text += '\n';
  }
  return test;
}

}  // namespace digitlab
