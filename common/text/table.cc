#include "common/text/table.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// The headings, then each row, all of full length.
std::vector<std::vector<std::string>> AllLines(const Table& table) {
  std::vector<std::vector<std::string>> lines(1);
  for (const Column& column : table.columns) lines[0].push_back(column.heading);
  for (const auto& row : table.rows) lines.emplace_back(row).resize(table.columns.size());
  return lines;
}

}  // namespace

std::string TerminalTable(const Table& table) {
  const auto lines = AllLines(table);
  std::vector<std::size_t> widths(table.columns.size());
  for (const auto& line : lines) {
    for (std::size_t at = 0; at < widths.size(); ++at) {
      widths[at] = std::max(widths[at], DisplayWidth(line[at]));
    }
  }
  std::string text;
  for (const auto& line : lines) {
    std::string padded;
    for (std::size_t at = 0; at < widths.size(); ++at) {
      const std::string gap(widths[at] - DisplayWidth(line[at]), ' ');
      padded += table.columns[at].align == Align::kRight ? gap + line[at] : line[at] + gap;
      padded += "  ";
    }
    absl::StripTrailingAsciiWhitespace(&padded);
    text += padded + "\n";
  }
  return text;
}

std::string MarkdownTable(const Table& table) {
  auto lines = AllLines(table);
  auto& rule = *lines.emplace(lines.begin() + 1);
  for (const Column& column : table.columns) {
    rule.emplace_back(column.align == Align::kRight ? "--:" : "---");
  }
  std::string text;
  for (const auto& line : lines) {
    for (const auto& cell : line) text += "| " + absl::StrReplaceAll(cell, {{"|", "\\|"}}) + " ";
    text += "|\n";
  }
  return text;
}

}  // namespace digitlab
