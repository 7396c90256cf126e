#include "plots/pages/excerpt.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

using CodeLines = std::vector<std::string>;

std::string CodeOf(const std::string& line) {
  return std::string(absl::StripAsciiWhitespace(line.substr(0, line.find("//"))));
}

// The line on which the statement or block that starts at `first` ends.
std::size_t StatementEnd(const CodeLines& lines, std::size_t first) {
  std::ptrdiff_t depth = 0;
  for (std::size_t at = first; at < lines.size(); ++at) {
    const std::string code = CodeOf(lines[at]);
    depth += std::ranges::count(code, '{') - std::ranges::count(code, '}');
    if (depth <= 0 && (code.ends_with(';') || code.ends_with('}'))) return at;
  }
  return lines.size() - 1;
}

bool Defines(const CodeLines& lines, std::size_t at, const std::string& name) {
  const std::string code = CodeOf(lines[at]);
  if (code.starts_with("struct " + name + " ") || code.starts_with("class " + name + " ")) {
    return true;
  }
  const std::size_t found = code.find(name + "(");
  const bool named = found != std::string::npos && found == code.find('(') - name.size() &&
                     (found == 0 || code[found - 1] == ' ' || code[found - 1] == ':');
  return named && CodeOf(lines[StatementEnd(lines, at)]).ends_with('}');
}

std::string Dedented(const CodeLines& lines, std::size_t first, std::size_t last) {
  std::size_t indent = std::string::npos;
  for (std::size_t at = first; at <= last; ++at) {
    if (!lines[at].empty()) indent = std::min(indent, IndentOf(lines[at]));
  }
  std::string text;
  for (std::size_t at = first; at <= last; ++at) {
    text += (lines[at].empty() ? "" : lines[at].substr(indent)) + "\n";
  }
  return text;
}

absl::StatusOr<std::size_t> LineHolding(const CodeLines& lines, std::size_t first,
                                        const std::string& text) {
  for (std::size_t at = first; at < lines.size(); ++at) {
    if (absl::StrContains(lines[at], text)) return at;
  }
  return BadInput("no line of the listing holds '" + text + "' there");
}

}  // namespace

absl::StatusOr<std::string> ExcerptDefinition(const std::string& listing, const std::string& name) {
  const CodeLines lines = absl::StrSplit(listing, '\n');
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!Defines(lines, at, name)) continue;
    std::size_t first = at;
    while (first > 0 && !lines[first - 1].empty() &&
           (CodeOf(lines[first - 1]).empty() || CodeOf(lines[first - 1]).starts_with("template"))) {
      --first;
    }
    return Dedented(lines, first, StatementEnd(lines, at));
  }
  return BadInput("the listing does not define " + name);
}

absl::StatusOr<std::string> ExcerptLines(const std::string& listing, const std::string& from,
                                         const std::string& to) {
  const CodeLines lines = absl::StrSplit(listing, '\n');
  ASSIGN_OR_RETURN(const std::size_t first, LineHolding(lines, 0, from));
  if (to.empty()) return Dedented(lines, first, StatementEnd(lines, first));
  ASSIGN_OR_RETURN(const std::size_t last, LineHolding(lines, first, to));
  return Dedented(lines, first, last);
}

}  // namespace digitlab
