#include "common/text/source_text.h"

#include <algorithm>
#include <set>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "common/os/embedded.h"

namespace digitlab {
namespace {

using SourceLines = std::vector<std::string>;

SourceLines VisibleLines(const std::string& text) {
  SourceLines lines = absl::StrSplit(text, '\n');
  std::erase_if(lines, [](const std::string& line) {
    const auto bare = absl::StripAsciiWhitespace(line);
    return absl::StartsWith(bare, "TRACE(") || absl::StartsWith(bare, "// NOLINT") ||
           bare == "#pragma once" || bare == "#include \"common/trace.h\"";
  });
  for (std::string& line : lines) line = line.substr(0, line.find("  // NOLINT"));
  return lines;
}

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

absl::StatusOr<std::string> Listing(const std::string& path) {
  ASSIGN_OR_RETURN(const std::string text, EmbeddedFile(path));
  SourceLines lines = VisibleLines(text);
  std::erase_if(lines,
                [](const std::string& line) { return QuotedInclude(line).starts_with("common/"); });
  return JoinTidily(lines);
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
