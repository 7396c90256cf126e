// A table of text, for the terminal or a Markdown page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace digitlab {

enum class Align : std::uint8_t { kLeft, kRight };

struct Column {
  std::string heading;
  Align align = Align::kLeft;
};

struct Table {
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;  // A short row ends in empty cells.
};

// Cells go out as they are: pass a stranger's text through Printable() first.
std::string TerminalTable(const Table& table);

// Cells are Markdown already; only the | is escaped.
std::string MarkdownTable(const Table& table);

}  // namespace digitlab
