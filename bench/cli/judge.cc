#include "bench/judge/judging.h"

#include <algorithm>

#include "approaches/problems.h"
#include "bench/cli/command.h"
#include "bench/cli/output/judge_folder.h"
#include "bench/cli/output/judge_records.h"
#include "bench/judge/feedback/feedback.h"
#include "common/os/interrupt.h"
#include "common/os/process.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

struct JudgeOptions {
  std::string problem;
  std::vector<std::string> programs;
  LimitFlags limits;
  TestFlags tests;
  bool anonymous = false;
  bool json = false;
  std::string csv;
  std::string out;
};

// How a replay command should call us.
std::string OwnCommand() {
  std::error_code error;
  const bool on_path = equivalent(FindOnPath("digitlab").value_or(""), OwnPath(), error);
  return on_path ? "digitlab" : OwnPath().string();
}

absl::Status PrepareCsv(const std::filesystem::path& path) {
  std::error_code error;
  if (is_directory(path, error)) return BadInput("--csv needs a file, and not a folder");
  // As after `--csv *.cpp`, where the file's name was forgotten.
  if (is_regular_file(path, error) && LanguageOf(path)) {
    return BadInput("--csv would overwrite the program " + Printable(path.string()));
  }
  if (exists(path, error) && !is_regular_file(path, error)) return absl::OkStatus();
  return PrepareFolder(absolute(path).parent_path());
}

absl::StatusOr<std::vector<Standing>> JudgeAndRank(const Leaderboard& board,
                                                   const std::vector<Submission>& programs) {
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Arena arena, Arena::Make(board.problem, sandbox, board.limits, programs));
  const std::vector<std::string> names = PublicNames(programs, board.anonymous);
  Progress progress("judging", programs.size());
  // Aliases, in the order of the real names, would give those away.
  const auto starting = [&](std::size_t at) {
    progress.Step(board.anonymous ? "the next program" : names[at]);
  };
  ASSIGN_OR_RETURN(auto judgements, JudgeAll(arena, board.plan, programs, starting));
  return Rank(std::move(judgements), names);
}

// The table comes last, so that it is what stays on the screen.
std::string TerminalReport(const Leaderboard& board) {
  std::string text;
  for (const auto& [place, name, judgement] : board.standings) {
    if (board.anonymous || (judgement.verdict == Verdict::kAC && judgement.warnings.empty())) {
      continue;
    }
    const std::string replay = judgement.counterexample
                                   ? ReplayCommand(board, *judgement.counterexample, OwnCommand(),
                                                   judgement.submission.path)
                                   : "";
    text += name + ": " + Findings(board, judgement, replay) + "\n";
  }
  return text + Conditions(board) + "\n\n" + TerminalTable(LeaderboardTable(board));
}

absl::Status RunJudge(const JudgeOptions& options) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblem(options.problem));
  ASSIGN_OR_RETURN(const Limits limits, ChooseLimits(*problem, options.limits));
  ASSIGN_OR_RETURN(const Homework homework, FindRunnableHomework(options.programs));
  ASSIGN_OR_RETURN(const TestPlan plan, PlanTests(*problem, options.tests));
  if (!options.csv.empty()) {
    RETURN_IF_ERROR(PrepareCsv(options.csv));
  }
  if (!options.out.empty()) {
    RETURN_IF_ERROR(PrepareJudgeFolder(options.out, homework.programs));
  }

  Leaderboard board{*problem, plan, limits, options.anonymous, {}, homework.skipped};
  for (const std::string& line : SkippedLines(board.skipped, board.anonymous)) Note(line);
  ASSIGN_OR_RETURN(board.standings, JudgeAndRank(board, homework.programs));

  absl::Status status = Print(options.json ? JsonText(JudgeRecords(board)) : TerminalReport(board));
  if (!options.csv.empty()) status.Update(WriteFile(options.csv, JudgeCsv(board)));
  if (!options.out.empty()) status.Update(WriteJudgeFolder(options.out, board, homework.programs));
  RETURN_IF_ERROR(status);
  if (!options.out.empty()) {
    Note("Open " + Printable((std::filesystem::path(options.out) / kLeaderboardPage).string()) +
         ". The files to hand back are beside it, in feedback/.");
  }
  const bool all_right = std::ranges::all_of(board.standings, [](const Standing& standing) {
    return standing.judgement.verdict == Verdict::kAC;
  });
  return all_right ? absl::OkStatus() : WrongAnswer("");
}

}  // namespace

Command JudgeCommand() {
  auto options = std::make_shared<JudgeOptions>();
  LimitFlags& limits = options->limits;
  TestFlags& tests = options->tests;
  return {
      "judge",
      "Judge programs, show the smallest input that breaks each, and rank a class",
      "digitlab judge bosumflat homework/ --size 200000 --out results",
      {{"PROBLEM", "", "The problem; see digitlab list", &options->problem, true},
       {"PROGRAM", "", "C, C++ or Python source, an executable, or a folder of them",
        &options->programs, true},
       {"--limits", "NAME", "classroom (the default: 1 s, 64 MB, 8 MB of stack) or original",
        &limits.preset},
       {"--time", "SECONDS", "The limit on CPU time for each test", &limits.seconds},
       {"--memory", "MB", "The limit on memory, above an empty program's", &limits.memory_mb},
       {"--stack", "MB", "The limit on the stack", &limits.stack_mb},
       {"--size", "N", "Test up to this size, even beyond the statement", &tests.size},
       {"--seed", "S", "Another seed gives other tests (default: 1)", &tests.seed},
       {"--input", "FILE", "Only this input; - is standard input", &tests.input, false, {"--size"}},
       {"--secret", "DIGITS", "Only this secret", &tests.secret, false, {"--size", "--input"}},
       {"--tests", "DIR", "Add your own inputs", &tests.folder, false, {"--input", "--secret"}},
       {"--anonymous", "", "Show aliases in place of names, for the projector",
        &options->anonymous},
       {"--json", "", "Print the results as JSON", &options->json},
       {"--csv", "FILE", "Also write the results for a spreadsheet", &options->csv},
       {"--out", "DIR", "Also write a page, a plot, and feedback to hand back", &options->out}},
      [options] { return RunJudge(*options); }};
}

}  // namespace digitlab
