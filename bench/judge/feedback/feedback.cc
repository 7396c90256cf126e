#include "bench/judge/feedback/feedback.h"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/judge/feedback/kind_report.h"
#include "common/os/own_files.h"
#include "common/subtasks.h"
#include "common/text/person_names.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// The first `most` lines of a stranger's text.
std::string Quoted(const std::string& label, const std::string& text, std::size_t most) {
  const std::vector<std::string> lines = absl::StrSplit(text, '\n', absl::SkipWhitespace());
  std::string quoted;
  for (std::size_t at = 0; at < lines.size() && at <= most; ++at) {
    std::string line = absl::StrReplaceAll(lines[at], {{"\t", "    "}, {"\r", ""}});
    // The folders of the sandbox mean nothing to a student.
    if (const std::size_t end = line.find(Home::kProgramFromBox); end != std::string::npos) {
      const std::size_t start = line.find_last_of(" \"'", end) + 1;
      line.erase(start, end + std::strlen(Home::kProgramFromBox) - start);
    }
    quoted += Field(at == 0 ? label : "", at == most ? "…" : Printable(line, 160));
  }
  return quoted;
}

std::string PathWord(const std::string& path) {
  return ShellWord(path.starts_with("-") ? "./" + path : path);
}

std::string ExampleName(const Task& task, const Counterexample& example) {
  const Test& test = example.test;
  if (test.size == 0) return test.name;
  const auto named = [&](const Test& each) {
    return each.size == 0
               ? each.name
               : absl::StrFormat("%s, %s = %s", each.name, task.size_name, WithCommas(each.size));
  };
  const std::string origin = named(*example.origin);
  if (!task.folder.empty())
    return test.gen_flags == example.origin->gen_flags
               ? origin
               : named(test) + ", the smallest found; it also fails " + origin;
  return test.input == example.origin->input ? origin : "shrunk from " + origin;
}

std::string SubtaskFields(const Leaderboard& board, const Judgement& judgement) {
  std::string fields;
  const std::vector<int> earned = PointsBySubtask(board.task.plan, judgement);
  for (std::size_t at = 0; at < earned.size(); ++at) {
    const Subtask& subtask = board.task.plan.subtasks[at];
    fields += Field(at == 0 ? "subtasks" : "",
                    absl::StrFormat("%2d of %2d points for %s = %s", earned[at], subtask.points,
                                    board.task.size_name, SizesOf(subtask)));
  }
  if (FailedASample(board.task.plan, judgement))
    fields += Field("", "it fails a sample, so no subtask counts");
  return fields;
}

std::string TestTable(const Leaderboard& board, const Judgement& judgement) {
  constexpr Align kRight = Align::kRight;
  Table table{
      {{"test"}, {board.task.size_name, kRight}, {"verdict"}, {"CPU", kRight}, {"memory", kRight}},
      {}};
  const KindReport& kind = ReportFor(board.task);
  std::ranges::copy(kind.test_columns, std::back_inserter(table.columns));
  std::size_t tiny_passed = 0;
  for (std::size_t at = 0; at < judgement.results.size(); ++at) {
    const TestResult& result = judgement.results[at];
    const Test& test = board.task.plan.tests[at];
    // A hundred rows of tiny secrets would bury the others.
    const bool tiny = board.task.game && board.task.folder.empty() && test.size <= kTinySecretSize;
    if (tiny && !test.sample && (result.Passed() || !result.verdict)) {
      tiny_passed += result.Passed() ? 1 : 0;
      continue;
    }
    const std::string name = tiny ? test.name + ", " + test.input : test.name;
    auto& row =
        table.rows.emplace_back(std::vector{name, test.size > 0 ? WithCommas(test.size) : "-"});
    row.emplace_back(result.verdict ? VerdictName(*result.verdict) : "not run");
    if (!result.verdict) continue;
    std::ranges::copy(UsageCells(result.cpu_seconds, result.memory_bytes), std::back_inserter(row));
    std::ranges::copy(kind.test_cells(result), std::back_inserter(row));
  }
  if (!board.task.plan.has_sizes) DropColumn(table, 1);
  std::string text = TerminalTable(table);
  if (tiny_passed > 0) {
    absl::StrAppendFormat(&text, "\nNot listed: %s of up to %d digits, which it found.\n",
                          Counted(tiny_passed, "secret"), kTinySecretSize);
  }
  if (std::ranges::any_of(judgement.results, [](const auto& result) { return !result.verdict; })) {
    text += "\nA time-out ends its subtask, and a second one ends them all.\n";
  }
  return text;
}

}  // namespace

std::string ShellWord(const std::string& text) {
  const auto plain = [](char letter) {
    return absl::ascii_isalnum(letter) ||
           std::string_view("_-./").find(letter) != std::string::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return text;
  if (Printable(text, text.size()) == text) {
    return "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}}) + "'";
  }
  const std::string escaped = absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"'", "\\'"}});
  return "$'" + Printable(escaped, escaped.size()) + "'";
}

std::string ReplayCommand(const Leaderboard& board, const Counterexample& example,
                          const std::string& digitlab, const std::string& program) {
  const std::string problem = PathWord(board.task.Address());
  const std::string judge =
      absl::StrCat(ShellWord(digitlab), " judge ", problem, " ", PathWord(program),
                   FlagsFor(board.task.limits, board.task.usual_limits));
  const TestFlags& flags = board.task.flags;
  if (flags.answers) return judge + " --tests " + PathWord(flags.folder) + " --answers";
  const std::string reference =
      flags.reference.empty() ? "" : " --reference " + PathWord(flags.reference);
  return ReportFor(board.task)
      .replay(example, judge + reference, ShellWord(digitlab) + " gen " + problem);
}

std::string Findings(const Leaderboard& board, const Judgement& judgement,
                     const std::string& replay) {
  std::string text = absl::StrFormat("%s, %s\n", VerdictName(judgement.verdict),
                                     VerdictMeaning(judgement.verdict));
  if (!judgement.reason.empty()) text += Field("why", judgement.reason);
  text += Quoted("compiler", judgement.compiler_log, 8);
  if (judgement.counterexample) {
    text += Field("test", ExampleName(board.task, *judgement.counterexample));
    text += ReportFor(board.task).example_fields(*judgement.counterexample);
    text += Quoted("stderr", judgement.counterexample->outcome.errors, 6);
  }
  if (!replay.empty()) text += Field("replay", replay);
  // One subtask would only repeat the verdict.
  if (!judgement.results.empty() && board.task.plan.subtasks.size() > 1)
    text += SubtaskFields(board, judgement);
  if (board.task.plan.subtasks.empty() && FailedASample(board.task.plan, judgement))
    text += Field("score", "it fails a sample, so no test counts");
  if (!judgement.submission.note.empty()) text += Field("note", judgement.submission.note);
  for (const std::string& warning : judgement.warnings) text += Field("warning", warning);
  return text;
}

std::string FeedbackFile(const Leaderboard& board, const Standing& standing) {
  const Judgement& judgement = standing.judgement;
  const std::optional<Counterexample>& example = judgement.counterexample;
  std::string text =
      absl::StrCat(std::string(kSignature), " for ", Printable(judgement.submission.name), "\n",
                   Conditions(board), "\n");
  if (board.anonymous) text += "On the leaderboard you are " + standing.name + ".\n";
  absl::StrAppendFormat(&text, "\nScore: %d of 100, with %d of %d tests passed.\nVerdict: ",
                        judgement.score, judgement.passed, board.task.plan.tests.size());
  text += Findings(board, judgement, "");
  if (judgement.results.empty()) return text;

  text += "\n" + TestTable(board, judgement);
  if (judgement.queries) {
    absl::StrAppendFormat(&text, "\nQueries: %.1f in the mean and %d at worst, over %s.\n",
                          judgement.queries->mean, judgement.queries->worst,
                          SecretsAt(board, judgement.largest_size));
  }
  if (example) text += ReportFor(board.task).example_to_copy(example->test);
  return text;
}

std::vector<std::string> FeedbackFileNames(const std::vector<Submission>& programs) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Submission& program : programs) {
    std::string stem;
    // A file name has room for 255 bytes, and a character may need many.
    for (std::size_t most = 120; stem.empty() || stem.size() > 230; most /= 2) {
      stem = Printable(program.name, most);
    }
    const auto unsafe = [](char letter) {
      return std::string_view("/\\:*?\"<>|").find(letter) != std::string::npos;
    };
    std::ranges::replace_if(stem, unsafe, '_');
    std::string name = stem + ".txt";
    for (int copy = 2; !taken.insert(NameKey(name)).second; ++copy) {
      name = absl::StrCat(stem, " (", copy, ").txt");
    }
    names.push_back(name);
  }
  return names;
}

}  // namespace digitlab
