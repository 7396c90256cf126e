#include "bench/cli/output/judge_records.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "bench/judge/feedback/aliases.h"
#include "common/model/extend.h"
#include "common/model/sort_by.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

JsonValue TextOrNull(const std::string& text) {
  return text.empty() ? JsonValue(nullptr) : JsonValue(text);
}

JsonRecord QueryFields(const std::optional<QueryCounts>& queries) {
  const JsonValue none = nullptr;
  return {{"mean_queries", queries ? queries->mean : none},
          {"worst_queries", queries ? queries->worst : none},
          {"adversary_queries", queries && queries->adversary ? *queries->adversary : none}};
}

JsonValue SubtaskList(const TestPlan& plan, const Judgement& judgement) {
  if (plan.subtasks.empty()) return nullptr;
  JsonList list;
  const std::vector<int> earned = PointsBySubtask(plan, judgement);
  for (const auto [smallest, largest, points] : plan.subtasks) {
    list.push_back({{"min_size", smallest},
                    {"max_size", largest},
                    {"points", points},
                    {"earned", earned[list.size()]}});
  }
  return list;
}

JsonRecord StandingRecord(const Leaderboard& board, const Standing& standing) {
  const Judgement& judgement = standing.judgement;
  const JsonValue none = nullptr;
  const Submission& program = judgement.submission;
  JsonRecord record = {
      {"place", standing.place},
      {"name", board.anonymous || program.label.empty() ? standing.name : Printable(program.name)},
      {"program", board.anonymous
                      ? standing.name
                      : (program.origin.empty() ? program.path : program.origin).string()},
      {"language", TextOrNull(program.absence.empty() ? LanguageName(program.language) : "")},
      {"verdict", VerdictName(judgement.verdict)},
      {"score", std::int64_t{judgement.score}},
      {"passed", judgement.passed},
      {"tests", board.plan.tests.size()},
      {"largest_size", judgement.largest_size},
      {"cpu_seconds", judgement.passed > 0 ? judgement.cpu_seconds : none},
      {"memory_bytes", judgement.passed > 0 ? judgement.memory_bytes : none}};
  const JsonRecord more = board.problem.batch ? JsonRecord{{"io", TextOrNull(judgement.io)}}
                                              : QueryFields(judgement.queries);
  Extend(record, more);
  record.emplace_back("reason", TextOrNull(judgement.reason));
  record.emplace_back("warning", TextOrNull(absl::StrJoin(judgement.warnings, "; ")));
  record.emplace_back("student", board.anonymous ? AliasOf(program) : Printable(program.student));
  record.emplace_back("note", TextOrNull(board.anonymous ? "" : program.note));
  return record;
}

// A spreadsheet runs a cell that starts with one of = + - @, and where the decimal mark is a comma
// it starts a cell after each semicolon. An apostrophe there keeps the cell text.
std::string CsvText(const std::string& raw) {
  const std::string text = Printable(raw, raw.size());
  std::string cell = "\"";
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == 0 || text[at - 1] == ';') {
      const std::size_t first = text.find_first_not_of(" \"", at);
      if (first != std::string::npos && first == text.find_first_of("=+-@", at)) cell += '\'';
    }
    cell.append(text[at] == '"' ? 2 : 1, text[at]);
  }
  return cell + "\"";
}

struct CsvCell {
  std::string operator()(std::nullptr_t) const { return ""; }
  std::string operator()(const JsonList& /*list*/) const { return ""; }
  std::string operator()(const std::string& text) const { return CsvText(text); }
  std::string operator()(auto number) const {
    return absl::StrReplaceAll(absl::StrCat(number), {{".", decimal_mark}});
  }

  const char* decimal_mark;
};

}  // namespace

std::vector<JsonRecord> JudgeRecords(const Leaderboard& board) {
  std::vector<JsonRecord> records;
  for (const Standing& standing : board.standings) {
    const std::optional<Counterexample>& example = standing.judgement.counterexample;
    const bool batch = example && board.problem.batch;
    JsonRecord& record = records.emplace_back(StandingRecord(board, standing));
    const std::size_t slow_size = standing.judgement.timed_out_size.value_or(0);
    record.emplace_back("timed_out_size", slow_size > 0 ? slow_size : JsonValue(nullptr));
    record.emplace_back("subtasks", SubtaskList(board.plan, standing.judgement));
    record.emplace_back("counterexample",
                        TextOrNull(example ? InputOf(board.problem, example->test) : ""));
    record.emplace_back("expected", TextOrNull(batch ? ExpectedExcerpt(*example) : ""));
    record.emplace_back("got", TextOrNull(batch ? example->outcome.got : ""));
  }
  return records;
}

std::string JudgeCsv(const Leaderboard& board, CsvStyle style) {
  std::vector<JsonRecord> records;
  for (const Standing& standing : board.standings) {
    SortBy(records.emplace_back(StandingRecord(board, standing)), [](const auto& field) {
      return std::pair(field.first != "student", field.first != "score");
    });
  }
  return CsvOf(records, style);
}

std::string CsvOf(const std::vector<JsonRecord>& records, CsvStyle style) {
  const char* separator = style == CsvStyle::kComma ? "," : ";";
  const CsvCell cell_of{style == CsvStyle::kComma ? "." : ","};
  std::string text;
  for (const JsonRecord& record : records) {
    std::vector<std::string> keys;
    std::vector<std::string> cells;
    for (const auto& [key, value] : record) {
      keys.push_back(key);
      cells.push_back(std::visit(cell_of, value));
    }
    if (text.empty()) text = absl::StrJoin(keys, separator) + "\r\n";
    text += absl::StrJoin(cells, separator) + "\r\n";
  }
  // Without a byte order mark, Excel garbles diacritics.
  return std::ranges::all_of(text, absl::ascii_isascii) ? text : "\xEF\xBB\xBF" + text;
}

}  // namespace digitlab
