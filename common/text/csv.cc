#include "common/text/csv.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "common/text/decode.h"

namespace digitlab {
namespace {

std::optional<std::vector<CsvRow>> SplitCsv(std::string_view text, char separator) {
  std::vector<CsvRow> rows = {{""}};
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    std::string& cell = rows.back().back();
    if (quoted && text.substr(at, 2) == "\"\"") {
      cell += text[++at];
    } else if (letter == '"' && (quoted || cell.find_first_not_of(' ') == std::string::npos)) {
      quoted = !quoted;
    } else if (!quoted && letter == separator) {
      rows.back().emplace_back();
    } else if (!quoted && (letter == '\n' || letter == '\r')) {
      rows.push_back({""});
    } else {
      cell += letter;
    }
  }
  if (quoted) return std::nullopt;
  std::erase_if(rows, [](const CsvRow& row) {
    return std::ranges::all_of(row, [](const auto& cell) { return TrimSpaces(cell).empty(); });
  });
  return rows;
}

}  // namespace

absl::StatusOr<std::vector<CsvRow>> ParseCsv(std::string_view text) {
  // Excel's hint, which is no row.
  if (text.starts_with("sep=")) text.remove_prefix(std::min<std::size_t>(5, text.size()));
  std::optional<std::vector<CsvRow>> best;
  std::ptrdiff_t most = -1;
  for (const char separator : {'\t', ';', ','}) {
    std::optional<std::vector<CsvRow>> rows = SplitCsv(text, separator);
    const auto split = std::ranges::count_if(rows.value_or(std::vector<CsvRow>()),
                                             [](const CsvRow& row) { return row.size() > 1; });
    if (split > most || (!rows && most == 0)) {
      most = split;
      best = std::move(rows);
    }
  }
  if (!best) return BadInput("a quotation mark is never closed");
  return *std::move(best);
}

std::string CsvLine(const CsvRow& cells) {
  const auto quote = [](std::string* line, const std::string& cell) {
    const bool plain = cell.find_first_of(",;\" \t\r\n") == std::string::npos;
    *line += plain ? cell : '"' + absl::StrReplaceAll(cell, {{"\"", "\"\""}}) + '"';
  };
  return absl::StrJoin(cells, ",", quote) + "\n";
}

}  // namespace digitlab
