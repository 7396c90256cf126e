#include "bench/judge/homework/worksheet.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "common/text/decode.h"
#include "common/text/person_names.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

// Identifier, status, grade, maximum, whether it can be changed, and when it last was.
constexpr std::size_t kLeastColumns = 6;

// "Participant " and "101".
std::pair<std::string, std::string> SplitIdentifier(const std::string& cell) {
  const std::string text = TrimSpaces(cell);
  const std::size_t number = text.find_last_not_of("0123456789") + 1;
  return {text.substr(0, number), text.substr(number)};
}

std::optional<double> AmountIn(const std::string& cell) {
  double amount = 0;
  const std::string text = absl::StrReplaceAll(TrimSpaces(cell), {{",", "."}});
  if (absl::SimpleAtod(text, &amount) && std::isfinite(amount)) return amount;
  return std::nullopt;
}

std::vector<std::string> StepsOf(const std::string& scale) {
  return absl::StrSplit(scale, absl::ByAnyChar("\r\n"), absl::SkipWhitespace());
}

// The maximum, or the scale, is the same for all, and a word follows it. The first such column
// could be a department's number, but that has no grades before it.
std::optional<std::size_t> FindGradeColumn(const Worksheet& sheet) {
  std::optional<std::size_t> found;
  for (std::size_t top = 3; top + 2 < sheet.titles.size(); ++top) {
    const std::string& limit = sheet.rows.front()[top];
    const bool scale = StepsOf(limit).size() > 1;
    const auto fits = [&](const CsvRow& row) {
      const std::string grade = TrimSpaces(row[top - 1]);
      const bool is_grade =
          grade.empty() || (scale ? absl::StrContains(limit, grade) : AmountIn(grade).has_value());
      return is_grade && TrimSpaces(row[top]) == TrimSpaces(limit) && !row[top + 1].empty() &&
             !AmountIn(row[top + 1]);
    };
    if ((scale || AmountIn(limit) > 0) && std::ranges::all_of(sheet.rows, fits)) found = top - 1;
  }
  return found;
}

// Whether every student has a cell such as "Participant 101", whose word is too long for a school's
// own ids.
bool HasParticipants(const std::vector<CsvRow>& table) {
  constexpr std::size_t kShortestWord = 9;
  std::map<std::string, std::set<std::string>> numbers;  // By word.
  std::size_t wide_rows = 0;
  for (const CsvRow& row : table) {
    if (row.size() < kLeastColumns) continue;
    ++wide_rows;
    for (const std::string& cell : row) {
      const auto [word, number] = SplitIdentifier(cell);
      const bool fits = word.size() >= kShortestWord && !absl::ascii_islower(word[0]) &&
                        word.find_first_of("0123456789 ") >= word.size() - 1;
      if (fits && !number.empty()) numbers[word].insert(number);
    }
  }
  return std::ranges::any_of(numbers, [&](const auto& each) {
    return each.second.size() + 2 >= wide_rows && wide_rows > 2;
  });
}

std::optional<Worksheet> ShapedAsWorksheet(const std::vector<CsvRow>& table) {
  const auto is_student = [](const CsvRow& row) {
    const auto [word, number] = SplitIdentifier(row[0]);
    return row.size() >= kLeastColumns && !word.empty() && !number.empty() && !row[1].empty();
  };
  const auto first = std::ranges::find_if(table, is_student);
  if (first == table.begin() || first == table.end()) return std::nullopt;
  const auto filled = [](const CsvRow& row) {
    return std::ssize(row) - std::ranges::count(row, "");
  };
  Worksheet sheet{*std::ranges::max_element(table.begin(), first, {}, filled)};
  std::vector<CsvRow> others;
  for (auto row = first; row != table.end(); ++row) {
    // A spreadsheet may drop the empty cells at the end.
    (is_student(*row) ? sheet.rows : others).emplace_back(*row).resize(sheet.titles.size());
  }
  const std::optional<std::size_t> grade = FindGradeColumn(sheet);
  const auto lost_student = [&](const CsvRow& row) {
    return row[*grade + 1] == sheet.rows[0][*grade + 1];
  };
  if (!grade || std::ranges::any_of(others, lost_student)) return std::nullopt;
  sheet.grade_column = *grade;
  sheet.status_column = *grade - 1;
  // A group, a marker or dates may come between the two.
  for (std::size_t column = 1; column < *grade; ++column) {
    const std::string title = absl::AsciiStrToLower(TrimSpaces(sheet.titles[column]));
    if (IsAmong(title, "status statuss statut stare stato stav estado"))
      sheet.status_column = column;
  }
  return sheet;
}

}  // namespace

std::string Worksheet::NumberAt(std::size_t row) const {
  return SplitIdentifier(rows[row][0]).second;
}

std::string Worksheet::NameAt(std::size_t row) const {
  return TidyName(rows[row][status_column == 1 ? 0 : 1]);
}

std::string Worksheet::StatusAt(std::size_t row) const {
  const std::string& status = rows[row][status_column];
  return TrimSpaces(status.substr(0, status.find(" - ")));
}

bool Worksheet::IsDraftAt(std::size_t row) const {
  return HasAny(absl::AsciiStrToLower(StatusAt(row)), {"(", "（", "draft"});
}

std::string Worksheet::GradeFor(int score) const {
  const std::string& limit = rows.front()[grade_column + 1];
  if (const std::optional<double> maximum = AmountIn(limit)) {
    // Moodle skips a grade that has been rounded to above the maximum.
    const std::string grade =
        score == 100 ? TrimSpaces(limit) : absl::StrFormat("%.2f", *maximum * score / 100);
    return absl::StrContains(limit, ',') ? absl::StrReplaceAll(grade, {{".", ","}}) : grade;
  }
  const std::vector<std::string> steps = StepsOf(limit);
  return TrimSpaces(steps[((steps.size() - 1) * score + 50) / 100]);
}

absl::StatusOr<std::optional<Worksheet>> AsWorksheet(const std::vector<CsvRow>& table) {
  std::optional<Worksheet> sheet = ShapedAsWorksheet(table);
  if (sheet || !HasParticipants(table)) return sheet;
  return BadInput(
      "it looks like Moodle's worksheet, but each row must start with its identifier, and have a "
      "number or nothing as its grade, with the same maximum after it. Download it again");
}

std::string WorksheetText(const Worksheet& sheet) {
  std::string text = "\uFEFF" + CsvLine(sheet.titles);
  for (CsvRow row : sheet.rows) {
    // What a student typed must not run in a spreadsheet. Moodle reads none of it back, while the
    // last column holds the teacher's comments, which it does.
    for (std::size_t column = 1; column + 1 < row.size(); ++column) {
      std::string& cell = row[column];
      const bool formula = cell.size() > 1 && cell.find_first_of("=+-@") == 0;
      if (formula && column != sheet.grade_column) cell.insert(0, "'");
    }
    text += CsvLine(row);
  }
  return text;
}

}  // namespace digitlab
