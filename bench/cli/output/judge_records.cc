#include "bench/cli/output/judge_records.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "bench/judge/feedback/aliases.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using nlohmann::ordered_json;

ordered_json TextOrNull(const std::string& text) {
  return text.empty() ? nullptr : ordered_json(text);
}

ordered_json SubtaskList(const TestPlan& plan, const Judgement& judgement) {
  if (plan.subtasks.empty()) return nullptr;
  ordered_json list;
  const std::vector<int> earned = PointsBySubtask(plan, judgement);
  for (const auto [smallest, largest, points] : plan.subtasks) {
    list.push_back({{"earned", earned[list.size()]},
                    {"max_size", largest},
                    {"min_size", smallest},
                    {"points", points}});
  }
  return list;
}

ordered_json StandingRecord(const Leaderboard& board, const Standing& standing) {
  const Judgement& judgement = standing.judgement;
  const Submission& program = judgement.submission;
  ordered_json record = {
      {"place", standing.place},
      {"name", board.anonymous || program.label.empty() ? standing.name : Printable(program.name)},
      {"program", board.anonymous
                      ? standing.name
                      : (program.origin.empty() ? program.path : program.origin).string()},
      {"language", TextOrNull(program.absence.empty() ? LanguageName(program.language) : "")},
      {"verdict", VerdictName(judgement.verdict)},
      {"score", judgement.score},
      {"passed", judgement.passed},
      {"tests", board.task.plan.tests.size()},
      {"largest_size", judgement.largest_size},
      {"cpu_seconds", judgement.passed > 0 ? ordered_json(judgement.cpu_seconds) : nullptr},
      {"memory_bytes", judgement.passed > 0 ? ordered_json(judgement.memory_bytes) : nullptr}};
  if (!board.task.game) {
    record["io"] = TextOrNull(judgement.io);
  } else {
    const std::optional<QueryCounts>& queries = judgement.queries;
    record["mean_queries"] = queries ? ordered_json(queries->mean) : nullptr;
    record["worst_queries"] = queries ? ordered_json(queries->worst) : nullptr;
    record["adversary_queries"] =
        queries && queries->adversary ? ordered_json(*queries->adversary) : nullptr;
  }
  record["reason"] = TextOrNull(judgement.reason);
  record["warning"] = TextOrNull(absl::StrJoin(judgement.warnings, "; "));
  record["student"] = board.anonymous ? AliasOf(program) : Printable(program.student);
  record["note"] = TextOrNull(board.anonymous ? "" : program.note);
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

std::string CsvCell(const ordered_json& value, CsvStyle style) {
  if (value.is_string()) return CsvText(value.get<std::string>());
  if (value.is_number_integer()) return value.dump();
  if (!value.is_number()) return "";
  const std::string number = absl::StrCat(value.get<double>());
  return style == CsvStyle::kComma ? number : absl::StrReplaceAll(number, {{".", ","}});
}

}  // namespace

std::vector<ordered_json> JudgeRecords(const Leaderboard& board) {
  std::vector<ordered_json> records;
  for (const Standing& standing : board.standings) {
    const std::optional<Counterexample>& example = standing.judgement.counterexample;
    const bool batch = example && !board.task.game;
    ordered_json& record = records.emplace_back(StandingRecord(board, standing));
    const std::size_t slow_size = standing.judgement.timed_out_size.value_or(0);
    record["timed_out_size"] = slow_size > 0 ? ordered_json(slow_size) : nullptr;
    record["subtasks"] = SubtaskList(board.task.plan, standing.judgement);
    record["counterexample"] = TextOrNull(example ? example->test.input : "");
    record["expected"] = TextOrNull(batch ? ExpectedExcerpt(*example) : "");
    record["got"] = TextOrNull(batch ? example->outcome.got : "");
  }
  return records;
}

std::string JudgeCsv(const Leaderboard& board, CsvStyle style) {
  std::vector<ordered_json> records;
  for (const Standing& standing : board.standings) {
    // A key keeps its place when it gets a new value.
    ordered_json record = {{"student", nullptr}, {"score", nullptr}};
    record.update(StandingRecord(board, standing));
    records.push_back(std::move(record));
  }
  return CsvOf(records, style);
}

std::string CsvOf(const std::vector<ordered_json>& records, CsvStyle style) {
  const char* separator = style == CsvStyle::kComma ? "," : ";";
  std::string text;
  for (const ordered_json& record : records) {
    std::vector<std::string> keys;
    std::vector<std::string> cells;
    for (const auto& [key, value] : record.items()) {
      keys.push_back(key);
      cells.push_back(CsvCell(value, style));
    }
    if (text.empty()) text = absl::StrJoin(keys, separator) + "\r\n";
    text += absl::StrJoin(cells, separator) + "\r\n";
  }
  // Without a byte order mark, Excel garbles diacritics.
  return std::ranges::all_of(text, absl::ascii_isascii) ? text : "\xEF\xBB\xBF" + text;
}

}  // namespace digitlab
