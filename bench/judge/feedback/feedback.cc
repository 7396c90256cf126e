#include "bench/judge/feedback/feedback.h"

#include <algorithm>
#include <array>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/judge/grading/answer_check.h"
#include "common/io/number_writer.h"
#include "common/os/own_files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Up to this many numbers go into a command, and up to the other into a feedback file.
constexpr std::size_t kMaxEchoed = 40;
constexpr std::size_t kMaxHandedBack = 5000;

const char* VerdictMeaning(Verdict verdict) {
  constexpr std::array kMeanings = {"accepted",
                                    "wrong answer",
                                    "time limit exceeded",
                                    "memory limit exceeded",
                                    "output limit exceeded",
                                    "runtime error",
                                    "compilation error",
                                    "idle for too long"};
  return kMeanings.at(static_cast<std::size_t>(verdict));
}

std::string Field(const std::string& label, const std::string& text) {
  return absl::StrFormat("  %-10s%s\n", label, text);
}

// The first `most` lines of a stranger's text.
std::string Quoted(const std::string& label, const std::string& text, std::size_t most) {
  const std::vector<std::string> lines = absl::StrSplit(text, '\n', absl::SkipWhitespace());
  std::string quoted;
  for (std::size_t at = 0; at < lines.size() && at <= most; ++at) {
    const std::string line = absl::StrReplaceAll(lines[at], {{"\t", "    "}, {"\r", ""}});
    quoted += Field(at == 0 ? label : "", at == most ? "…" : Printable(line, 160));
  }
  return quoted;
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

std::string ExampleText(const Problem& problem, const Counterexample& example) {
  const Test& test = example.test;
  const std::string origin = absl::StrFormat("%s, %s = %s", example.origin->name, problem.size_name,
                                             WithCommas(example.origin->input.size()));
  std::string text =
      Field("test", test.input == example.origin->input ? origin : "shrunk from " + origin);
  if (problem.interactive) {
    return text + Field("secret", SecretText(test.input)) + Transcript(example.outcome.game);
  }
  const std::size_t position = example.outcome.position;
  text += Field("input", std::to_string(test.input.size()));
  text += Field("", Excerpt(AnswerText(test.input), position));
  text += Field("expected", ExpectedExcerpt(example));
  return text + Field("got", example.outcome.got.empty() ? "nothing" : example.outcome.got);
}

std::string SubtaskTable(const Leaderboard& board, const Judgement& judgement) {
  Table table{{{board.problem.size_name}, {"points", Align::kRight}}, {}};
  for (const Subtask& subtask : board.problem.interactive->subtasks) {
    const int points = PassedSubtask(board.plan, judgement, subtask) ? subtask.points : 0;
    table.rows.push_back({absl::StrCat(subtask.min_size, " to ", subtask.max_size),
                          absl::StrCat(points, " of ", subtask.points)});
  }
  return TerminalTable(table);
}

std::string TestTable(const Leaderboard& board, const Judgement& judgement) {
  constexpr Align kRight = Align::kRight;
  Table table{{{"test"},
               {board.problem.size_name, kRight},
               {"verdict"},
               {"CPU", kRight},
               {"memory", kRight}},
              {}};
  if (board.problem.interactive) table.columns.push_back({"queries", kRight});
  for (std::size_t at = 0; at < judgement.results.size(); ++at) {
    const TestResult& result = judgement.results[at];
    const Test& test = board.plan.tests[at];
    auto& row = table.rows.emplace_back(std::vector{test.name, WithCommas(test.input.size())});
    row.emplace_back(result.verdict ? VerdictName(*result.verdict) : "not run");
    if (!result.verdict) continue;
    row.push_back(absl::StrFormat("%.0f ms", result.cpu_seconds * 1000));
    row.push_back(FormatMemory(result.memory_bytes));
    if (board.problem.interactive) row.push_back(absl::StrCat(result.queries));
  }
  const bool cut_short = !judgement.results.back().verdict;
  return TerminalTable(table) +
         (cut_short ? "\nAfter two time-outs, the other tests are not run, and count as failed.\n"
                    : "");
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
  const std::string judge = absl::StrCat(
      ShellWord(digitlab), " judge ", board.problem.name, " ",
      ShellWord(program.starts_with("-") ? "./" + program : program), FlagsFor(board.limits));
  const Numbers& input = example.test.input;
  if (board.problem.interactive) return judge + " --secret " + SecretText(input);
  // An input too long to type is replayed as the test that it came from.
  const Test& origin = *example.origin;
  if (input.size() <= kMaxEchoed) {
    return absl::StrCat("echo ", input.size(), " ", absl::StrJoin(input, " "), " | ", judge,
                        " --input -");
  }
  if (origin.gen_flags.empty()) return judge + " --input " + ShellWord(origin.path);
  return absl::StrCat(ShellWord(digitlab), " gen ", board.problem.name, " ", origin.gen_flags,
                      " | ", judge, " --input -");
}

std::string Findings(const Leaderboard& board, const Judgement& judgement,
                     const std::string& replay) {
  std::string text = absl::StrFormat("%s, %s\n", VerdictName(judgement.verdict),
                                     VerdictMeaning(judgement.verdict));
  if (!judgement.reason.empty()) text += Field("why", judgement.reason);
  text += Quoted("compiler", judgement.compiler_log, 8);
  if (judgement.counterexample) {
    text += ExampleText(board.problem, *judgement.counterexample);
    text += Quoted("stderr", judgement.counterexample->outcome.errors, 6);
  }
  if (!replay.empty()) text += Field("replay", replay);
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
                        judgement.score, judgement.passed, board.plan.tests.size());
  const std::string file = judgement.submission.path.filename();
  text +=
      Findings(board, judgement, example ? ReplayCommand(board, *example, "digitlab", file) : "");
  if (judgement.results.empty()) return text;

  if (board.plan.by_subtasks) text += "\n" + SubtaskTable(board, judgement);
  text += "\n" + TestTable(board, judgement);
  if (example && board.problem.batch && example->test.input.size() <= kMaxHandedBack) {
    text += "\nThe failing input, to copy:\n" + InputText(example->test.input) + "\nIts answer:\n" +
            AnswerText(example->test.answer);
  }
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
    for (int copy = 2; !taken.insert(absl::AsciiStrToLower(name)).second; ++copy) {
      name = absl::StrCat(stem, " (", copy, ").txt");
    }
    names.push_back(name);
  }
  return names;
}

}  // namespace digitlab
