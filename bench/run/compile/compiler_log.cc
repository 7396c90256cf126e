#include "bench/run/compile/compiler_log.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

// Where the text of a message starts, if this line opens one.
std::size_t MessageStart(const std::string& line, bool& is_error) {
  if (line.starts_with(" ")) return std::string::npos;  // A quotation from the source.
  for (const std::string_view mark : {": warning: ", " error: "}) {
    is_error = mark == " error: ";
    if (const std::size_t at = line.find(mark); at != std::string::npos) return at + mark.size();
  }
  return line.find("undefined reference");
}

bool OpensAContext(const std::string& line) {
  if (line.starts_with(" ")) return false;
  return line.starts_with("In ") || HasAny(line, {": In ", ": in function", ": At "});
}

}  // namespace

std::vector<CompilerMessage> ReadCompilerLog(const std::string& log, const Sources& sources) {
  std::vector<CompilerMessage> messages;
  CompilerMessage coming;  // Its block holds the lines that lead up to the next message or note.
  for (const std::string& line :
       std::vector<std::string>(absl::StrSplit(log, '\n', absl::SkipEmpty()))) {
    const bool indented = line.starts_with(" ");
    const SourceLine named =
        indented ? SourceLine() : LineNamedIn(line, sources).value_or(SourceLine());
    const bool leads_up = messages.empty() || !coming.block.empty() || OpensAContext(line);
    const bool note = !messages.empty() && !indented && absl::StrContains(line, ": note: ");
    const std::size_t start = note ? std::string::npos : MessageStart(line, coming.is_error);
    coming.block += line + "\n";
    if (start == std::string::npos && (note || !leads_up)) {
      CompilerMessage& last = messages.back();
      last.block += coming.block;
      if (last.note_line.number == 0) last.note_line = named;
      if (last.line.number == 0) last.line = named;
      coming = {.function = coming.function};
      continue;
    }
    if (named.number > 0) coming.line = named;
    if (start != std::string::npos) {
      coming.text = line.substr(start);
      // The compiler names a function once, for all the messages about it.
      messages.push_back(std::exchange(coming, {.function = coming.function}));
    } else if (OpensAContext(line) && !line.starts_with("In file")) {
      coming.function = QuotedName(line);
    }
  }
  return messages;
}

std::string WithoutWarnings(const std::string& log) {
  std::string errors;
  for (const CompilerMessage& message : ReadCompilerLog(log, {})) {
    if (message.is_error) errors += message.block;
  }
  return errors.empty() ? log : errors;
}

std::string QuotedName(const std::string& text) {
  const std::size_t open = text.find_first_of("'`");
  if (open == std::string::npos) return "";
  std::string_view name = std::string_view(text).substr(open + 1);
  name = name.substr(0, name.find_first_of("'(["));
  while (name.ends_with(' ') || name.ends_with(')')) name.remove_suffix(1);
  std::size_t start = name.size();
  while (start > 0 && (absl::ascii_isalnum(name[start - 1]) || name[start - 1] == '_')) --start;
  return std::string(name.substr(start));
}

}  // namespace digitlab
