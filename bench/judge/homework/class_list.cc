#include "bench/judge/homework/class_list.h"

#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/judge/homework/name_kinds.h"
#include "common/os/files.h"
#include "common/text/decode.h"
#include "common/text/person_names.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxListBytes = 16 << 20;  // A worksheet holds what was typed into Moodle.
constexpr std::size_t kMaxListRows = 5000;

constexpr const char* kWholeNameTitles =
    "fullname student students studentname pupil elev elevi numeelev numecomplet numesiprenume "
    "numeprenume numelesiprenumele skolens vardsuzvards vardsunuzvards";
constexpr const char* kNameTitles =
    "name names firstname givenname middlename lastname surname familyname nume prenume "
    "numedefamilie vards uzvards vorname nachname nom prenom nombre apellido apellidos";

std::string CellAt(const CsvRow& row, std::size_t column) {
  return column < row.size() ? TidyName(row[column]) : "";
}

bool HasLetter(const std::string& text) {
  return std::ranges::any_of(
      text, [](char byte) { return absl::ascii_isalpha(byte) || !absl::ascii_isascii(byte); });
}

// The columns that a row names as the parts of a name, or else the one for the whole of it.
std::vector<std::size_t> TitledColumns(const CsvRow& row) {
  std::vector<std::size_t> parts;
  std::vector<std::size_t> whole;
  const auto title = [&](std::size_t column) { return absl::StrJoin(BareWords(row[column]), ""); };
  const auto just_name = [&](std::size_t column) { return IsAmong(title(column), "name names"); };
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (IsAmong(title(column), kNameTitles)) parts.push_back(column);
    if (IsAmong(title(column), kWholeNameTitles) && whole.empty()) whole.push_back(column);
  }
  if (parts.size() > 2) std::erase_if(parts, just_name);
  return whole.empty() || parts.size() > 1 || std::ranges::any_of(parts, just_name) ? parts : whole;
}

// A word that comes again below, in another row, is no title.
bool IsTitleRow(const CsvRow& row, const std::vector<CsvRow>& rows) {
  const std::vector<std::size_t> columns = TitledColumns(row);
  if (columns.size() != 1) return !columns.empty();
  return std::ranges::none_of(rows, [&](const CsvRow& other) {
    return other != row && CellAt(other, columns[0]) == CellAt(row, columns[0]);
  });
}

// With no titles: the columns that are not mostly numbers, addresses or classes.
std::vector<std::size_t> UntitledColumns(const std::vector<CsvRow>& rows) {
  std::vector<std::size_t> columns;
  std::size_t width = 0;
  for (const CsvRow& row : rows) width = std::max(width, row.size());
  for (std::size_t column = 0; column < width; ++column) {
    std::ptrdiff_t lead = 0;
    for (const CsvRow& row : rows) {
      const std::string cell = CellAt(row, column);
      const bool name = HasLetter(cell) && !absl::StrContains(cell, '@') && !LooksLikeAClass(cell);
      if (!cell.empty()) lead += name ? 1 : -1;
    }
    if (lead > 0 || width == 1) columns.push_back(column);
  }
  return columns;
}

std::string NameIn(const CsvRow& row, const std::vector<std::size_t>& columns, bool titled) {
  std::string name;
  for (const std::size_t column : columns) {
    if (CellAt(row, column).empty()) continue;
    // A line of text that says "Pop, Ana" keeps its comma.
    if (!name.empty()) name += !titled && row[column].starts_with(' ') ? ", " : " ";
    name += CellAt(row, column);
  }
  // As in "12. Student A".
  const std::size_t mark = name.find_first_not_of("0123456789");
  const bool numbered = mark > 0 && name.find_first_of(".)") == mark && HasLetter(name);
  return numbered ? TidyName(name.substr(mark + 1)) : name;
}

ClassList ListOfNames(std::vector<CsvRow> rows) {
  const auto titles =
      std::ranges::find_if(rows, [&](const CsvRow& row) { return IsTitleRow(row, rows); });
  const bool titled = titles != rows.end();
  const std::vector<std::size_t> columns = titled ? TitledColumns(*titles) : UntitledColumns(rows);
  ClassList list{.reading = "a list with no titles"};
  if (titled) {
    list.reading = "a list, under \"" + Printable(NameIn(*titles, columns, true)) + "\"";
    rows.erase(rows.begin(), titles);
    std::erase(rows, CsvRow(rows.front()));
  }
  for (const CsvRow& row : rows) {
    const std::string name = NameIn(row, columns, titled);
    // Canvas's gradebook has a row for the points.
    if (name.empty() || name == "Points Possible") continue;
    list.students.push_back({name, name, row});
  }
  return list;
}

ClassList ListOfWorksheet(const Worksheet& sheet) {
  ClassList list{
      .worksheet = sheet,
      .reading = "Moodle's worksheet, where full marks are " + Printable(sheet.GradeFor(100))};
  for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
    list.students.push_back({sheet.NameAt(at), sheet.NameAt(at), sheet.rows[at]});
  }
  return list;
}

absl::Status CheckIsText(std::string_view text) {
  if (text.find('\0') != std::string::npos) {
    return BadInput(
        "it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8: from a "
        "spreadsheet, as CSV UTF-8");
  }
  if (IsUtf8(text)) return absl::OkStatus();
  return BadInput(
      "its letters are in a Windows code page, and it does not say which. Save it as UTF-8: in "
      "Excel, "
      "as CSV UTF-8");
}

absl::StatusOr<ClassList> ParseClassList(const std::string& text) {
  RETURN_IF_ERROR(CheckIsText(text));
  ASSIGN_OR_RETURN(const std::vector<CsvRow> rows, ParseCsv(text));
  if (rows.size() > kMaxListRows) return BadInput("it has over " + Counted(kMaxListRows, "row"));
  ASSIGN_OR_RETURN(const std::optional<Worksheet> sheet, AsWorksheet(rows));
  ClassList list = sheet ? ListOfWorksheet(*sheet) : ListOfNames(rows);
  if (list.students.empty()) {
    return BadInput("it holds no names. Give one on each line, or a column with the title Name");
  }
  std::map<std::string, std::vector<std::size_t>> places;
  for (std::size_t at = 0; at < list.students.size(); ++at) {
    places[list.students[at].name].push_back(at);
  }
  for (const auto& [name, namesakes] : places) {
    for (std::size_t at = 0; at < namesakes.size() && namesakes.size() > 1; ++at) {
      absl::StrAppend(&list.students[namesakes[at]].shown, " (",
                      sheet ? sheet->NumberAt(namesakes[at]) : absl::StrCat(at + 1), ")");
    }
  }
  return list;
}

}  // namespace

absl::StatusOr<ClassList> ReadClassList(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(path, kMaxListBytes));
  absl::StatusOr<ClassList> list = ParseClassList(DecodeText(bytes));
  if (list.ok()) return list;
  return BadInput("the class list " + Printable(path.string()) + ": " + Message(list.status()));
}

}  // namespace digitlab
