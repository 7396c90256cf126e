#include "approaches/guessing/problem/play/line_reader.h"

#include <istream>
#include <ostream>
#include <utility>

#include "absl/strings/str_cat.h"
#include "common/os/files.h"
#include "common/text/decode.h"

namespace digitlab::guessing {

absl::StatusOr<std::optional<std::string>> LineReader::NextRaw() {
  ++line_;
  std::string line;
  for (char next = 0; input_.get(next);) {
    if (std::exchange(after_carriage_return_, next == '\r') && next == '\n') continue;
    if (next == '\r' || next == '\n') return std::optional(line);
    if (line.size() == kMaxLineBytes) {
      return BadInput(absl::StrCat(Place(), "the line is longer than ", kMaxLineBytes, " bytes"));
    }
    line += next;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

absl::StatusOr<std::optional<std::string>> LineReader::Next() {
  for (int blank = 0; blank <= kMaxBlankLines; ++blank) {
    ASSIGN_OR_RETURN(std::optional<std::string> line, NextRaw());
    if (!line) return line;
    if (line->find('\0') != std::string::npos) {
      return BadInput(Place() + "the line has zero bytes, like UTF-16: send UTF-8");
    }
    line = TrimSpaces(*line);
    if (!line->empty()) return line;
  }
  return BadInput(absl::StrCat(Place(), "more than ", kMaxBlankLines, " blank lines in a row"));
}

std::string LineReader::Place() const { return absl::StrCat("standard input, line ", line_, ": "); }

absl::Status Send(std::ostream& output, const std::string& text) {
  if (output << text << std::flush) return absl::OkStatus();
  return EnvironmentFailure(SystemError("write", "standard output"));
}

}  // namespace digitlab::guessing
