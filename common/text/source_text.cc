#include "common/text/source_text.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "common/os/embedded.h"

namespace digitlab {
namespace {

using SourceLines = std::vector<std::string>;

// A TRACE that shares its line, runs on, or is all the body of an `if` cannot be left out.
bool IsLoneTrace(absl::string_view line, absl::string_view before) {
  return absl::StartsWith(line, "TRACE(") && line.find(");") == line.size() - 2 &&
         (absl::StrContains(before, "//") ||
          !(absl::EndsWith(before, ")") || absl::EndsWith(before, "else")));
}

std::vector<ListedLine> NumberedVisibleLines(const std::string& text) {
  std::vector<ListedLine> lines;
  int number = 0;
  absl::string_view before;
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    ++number;
    const auto bare = absl::StripAsciiWhitespace(line);
    if (IsLoneTrace(bare, std::exchange(before, bare)) || absl::StartsWith(bare, "// NOLINT") ||
        bare == "#pragma once" || bare == "#include \"common/trace.h\"") {
      continue;
    }
    const auto code = absl::StripTrailingAsciiWhitespace(line.substr(0, line.find("  // NOLINT")));
    lines.push_back({number, std::string(code)});
  }
  return lines;
}

SourceLines TextsOf(const std::vector<ListedLine>& lines) {
  SourceLines texts(lines.size());
  std::ranges::transform(lines, texts.begin(), &ListedLine::text);
  return texts;
}

SourceLines VisibleLines(const std::string& text) { return TextsOf(NumberedVisibleLines(text)); }

// The path in `#include "path"`, or nothing.
std::string QuotedInclude(const std::string& line) {
  const std::string start = "#include \"";
  if (!line.starts_with(start)) return "";
  return line.substr(start.size(), line.find('"', start.size()) - start.size());
}

// Joins the lines, closing up the gaps that removed ones have left.
std::string JoinTidily(const SourceLines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    if (!line.empty() || !(text.empty() || text.ends_with("\n\n"))) text += line + "\n";
  }
  if (text.ends_with("\n\n")) text.pop_back();
  return text;
}

struct Pasted {
  std::set<std::string> standard_includes;
  std::set<std::string> headers;
  SourceLines body;
};

absl::Status Paste(const SourceLines& lines, Pasted& pasted) {
  for (const std::string& line : lines) {
    const std::string header = QuotedInclude(line);
    if (line.starts_with("#include <")) {
      pasted.standard_includes.insert(line);
    } else if (header.empty()) {
      pasted.body.push_back(line);
    } else if (pasted.headers.insert(header).second) {
      ASSIGN_OR_RETURN(const std::string text, EmbeddedFile(header));
      RETURN_IF_ERROR(Paste(VisibleLines(text), pasted));
    }
  }
  return absl::OkStatus();
}

}  // namespace

std::vector<ListedLine> ListedLines(const std::string& text) {
  std::vector<ListedLine> lines;
  for (ListedLine& line : NumberedVisibleLines(text)) {
    const bool widens_a_gap = line.text.empty() && (lines.empty() || lines.back().text.empty());
    if (widens_a_gap || QuotedInclude(line.text).starts_with("common/")) continue;
    lines.push_back(std::move(line));
  }
  if (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  return lines;
}

absl::StatusOr<std::string> Listing(const std::string& path) {
  ASSIGN_OR_RETURN(const std::string text, EmbeddedFile(path));
  return JoinTidily(TextsOf(ListedLines(text)));
}

absl::StatusOr<std::string> SelfContained(const std::string& text) {
  SourceLines lines = VisibleLines(text);
  const auto code =
      std::ranges::find_if(lines, [](const std::string& line) { return !line.starts_with("//"); });
  Pasted pasted;
  RETURN_IF_ERROR(Paste({code, lines.end()}, pasted));
  lines.erase(code, lines.end());
  lines.emplace_back();
  lines.insert(lines.end(), pasted.standard_includes.begin(), pasted.standard_includes.end());
  lines.emplace_back();
  lines.insert(lines.end(), pasted.body.begin(), pasted.body.end());
  return JoinTidily(lines);
}

}  // namespace digitlab
