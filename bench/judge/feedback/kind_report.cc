#include "bench/judge/feedback/kind_report.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/task/answer_check.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Up to this many numbers go into a command, and up to the other into a feedback file.
constexpr std::size_t kMaxEchoed = 40;
constexpr std::size_t kMaxHandedBack = 5000;

std::vector<std::string> BatchCells(const Leaderboard& board, const Judgement& judgement) {
  std::vector<std::string> cells = {"-", "-"};
  if (judgement.passed > 0) cells = UsageCells(judgement.cpu_seconds, judgement.memory_bytes);
  if (const std::optional<std::size_t> size = judgement.timed_out_size) {
    cells.front() = absl::StrFormat("over %g s", board.task.limits.seconds);
    if (*size > 0) cells.front() += " at " + board.task.size_name + " = " + WithCommas(*size);
  }
  cells.push_back(judgement.io.empty() ? "-" : judgement.io);
  return cells;
}

std::string CountedInputFields(const Counterexample& example) {
  const Test& test = example.test;
  // The teacher's answers need not stand each under its own number.
  const std::size_t position = example.outcome.position < test.size ? example.outcome.position : 0;
  return Field("input", std::to_string(test.size)) +
         Field("", Excerpt(AfterTheCount(test), position));
}

std::string InputLines(const Test& test) {
  constexpr std::size_t kLines = 6;
  std::string fields;
  std::size_t shown = 0;
  for (const auto line : absl::StrSplit(test.input, '\n', absl::SkipWhitespace())) {
    if (shown == kLines) return fields + Field("", "…");
    fields += Field(shown++ == 0 ? "input" : "", Printable({line.data(), line.size()}, 80));
  }
  return fields;
}

std::string AnswerFields(const Counterexample& example, const std::string& label) {
  const std::string expected = ExpectedExcerpt(example);
  return Field(label, expected.empty() ? "nothing" : expected) +
         Field("got", example.outcome.got.empty() ? "nothing" : example.outcome.got);
}

std::string BatchExample(const Counterexample& example) {
  return (example.test.size > 0 ? CountedInputFields(example) : InputLines(example.test)) +
         AnswerFields(example, "expected");
}

std::string FolderExample(const Counterexample& example) {
  return InputLines(example.test) + AnswerFields(example, "expected");
}

// Where a checker decides, other outputs may be right too.
std::string CheckedExample(const Counterexample& example) {
  return InputLines(example.test) + AnswerFields(example, "model");
}

std::string RefereedExample(const Counterexample& example) {
  std::string fields = InputLines(example.test);
  for (const std::string& line : example.outcome.talk)
    fields += Field(&line == example.outcome.talk.data() ? "talk" : "", line);
  return fields;
}

std::string ReplayOf(const Test& test, const std::string& judge, const std::string& gen) {
  if (test.gen_flags.empty()) return judge + " --input " + ShellWord(test.path);
  return absl::StrCat(gen, " ", test.gen_flags, " | ", judge, " --input -");
}

std::string FolderReplay(const Counterexample& example, const std::string& judge,
                         const std::string& gen) {
  return ReplayOf(example.test, judge, gen);
}

std::string BatchToCopy(const Test& test) {
  if (test.size > kMaxHandedBack) return "";
  if (test.input.length() + test.answer.length() > 30 * kMaxHandedBack) return "";
  return "\nThe failing input, to copy:\n" + test.input + "\nIts answer:\n" + test.answer;
}

std::string BatchReplay(const Counterexample& example, const std::string& judge,
                        const std::string& gen) {
  if (example.test.size <= kMaxEchoed) {
    return absl::StrCat("echo ", absl::StrReplaceAll(example.test.input, {{"\n", " "}}), "| ",
                        judge, " --input -");
  }
  // An input too long to type is replayed as the test that it came from.
  return ReplayOf(*example.origin, judge, gen);
}

std::vector<std::string> GameCells(const Leaderboard& /*board*/, const Judgement& judgement) {
  if (!judgement.queries) return {"-", "-", "-"};
  const QueryCounts& queries = *judgement.queries;
  const char* none = queries.lost_to_adversary ? "no win" : "-";
  return {absl::StrFormat("%.1f", queries.mean), absl::StrCat(queries.worst),
          queries.adversary ? absl::StrCat(*queries.adversary) : none};
}

std::string Transcript(const Game& game) {
  constexpr std::size_t kEnds = 6;
  const std::size_t count = game.turns.size();
  std::string text;
  for (std::size_t at = 0; at < count; ++at) {
    if (at < kEnds || at + kEnds >= count) {
      text += Field(absl::StrCat("query ", at + 1),
                    absl::StrCat(game.turns[at].query, "  got ", game.turns[at].reply));
    } else if (at == kEnds) {
      text += "  …\n";
    }
  }
  return text;
}

std::string GameExample(const Counterexample& example) {
  return Field("secret", example.test.input) + Transcript(example.outcome.game);
}

std::string GameReplay(const Counterexample& example, const std::string& judge,
                       const std::string& /*gen*/) {
  return judge + " --secret " + example.test.input;
}

KindReport ForAFolder(KindReport report, std::string (*example_fields)(const Counterexample&)) {
  report.example_fields = example_fields;
  report.replay = FolderReplay;
  return report;
}

}  // namespace

const KindReport& ReportFor(const Task& task) {
  constexpr Align kRight = Align::kRight;
  static const KindReport batch = {
      .test_noun = "test",
      .board_columns = {{"CPU", kRight}, {"memory", kRight}, {"I/O"}},
      .board_cells = BatchCells,
      .test_columns = {},
      .test_cells = [](const TestResult& /*result*/) { return std::vector<std::string>(); },
      .example_fields = BatchExample,
      .example_to_copy = BatchToCopy,
      .replay = BatchReplay};
  static const KindReport game = {
      .test_noun = "game",
      .board_columns = {{"mean queries", kRight}, {"worst", kRight}, {"adversary", kRight}},
      .board_cells = GameCells,
      .test_columns = {{"queries", kRight}},
      .test_cells =
          [](const TestResult& result) { return std::vector{absl::StrCat(result.queries)}; },
      .example_fields = GameExample,
      .example_to_copy = [](const Test& /*test*/) { return std::string(); },
      .replay = GameReplay};
  if (task.folder.empty()) return task.game ? game : batch;

  static const KindReport matched = ForAFolder(batch, FolderExample);
  static const KindReport checked = ForAFolder(batch, CheckedExample);
  static const KindReport refereed = ForAFolder(game, RefereedExample);
  if (task.game) return refereed;
  return task.validators.empty() ? matched : checked;
}

std::string Field(const std::string& label, const std::string& text) {
  return absl::StrFormat("  %-10s%s\n", label, text);
}

std::vector<std::string> UsageCells(double cpu_seconds, std::size_t memory_bytes) {
  return {absl::StrFormat("%.0f ms", cpu_seconds * 1000),
          FormatBytes(static_cast<double>(memory_bytes))};
}

}  // namespace digitlab
