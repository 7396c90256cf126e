#include "bench/judge/grading/judging.h"

#include <algorithm>

#include "approaches/variants.h"
#include "bench/cli/commands.h"
#include "bench/cli/folder_check.h"
#include "bench/cli/output/csv_flags.h"
#include "bench/cli/output/judge_folder.h"
#include "bench/cli/output/judge_records.h"
#include "bench/judge/feedback/aliases.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/folder/folder_task.h"
#include "bench/judge/homework/runnable.h"
#include "bench/run/sandbox/machine_notes.h"
#include "bench/task/problem_task.h"
#include "bench/task/teachers_tests.h"
#include "common/os/interrupt.h"
#include "common/os/own_files.h"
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
  std::string class_list;
  std::string assignment;
  bool anonymous = false;
  bool json = false;
  bool list = false;
  std::string csv;
  std::string csv_style;
  std::string out;
};

// How a replay command should call us.
std::string OwnCommand() {
  std::error_code error;
  const bool on_path = equivalent(FindOnPath("digitlab").value_or(""), OwnPath(), error);
  return on_path ? "digitlab" : OwnPath().string();
}

// A row for each program, and for each student who has none.
std::vector<Submission> RowsOf(const Homework& homework) {
  std::vector<Submission> rows = homework.programs;
  rows.insert(rows.end(), homework.absent.begin(), homework.absent.end());
  return rows;
}

std::vector<Submission> Labelled(std::vector<Submission> rows) {
  for (Submission& row : rows) {
    if (!row.label.empty()) row.name = row.label;
  }
  return rows;
}

void NoteChoices(const Homework& homework, bool anonymous) {
  for (const std::string& line : SkippedLines(homework.skipped, anonymous)) Note(line);
  if (anonymous) return;
  for (const std::string& note : homework.notes) Note("note: " + note);
  for (const Submission& row : RowsOf(homework)) {
    if (!row.note.empty()) Note("note: " + Printable(row.student) + ": " + row.note);
  }
}

absl::StatusOr<ClassList> ChooseClassList(const JudgeOptions& options) {
  if (options.class_list.empty()) return ClassList();
  ASSIGN_OR_RETURN(ClassList list, ReadClassList(options.class_list));
  Note("note: " + Counted(list.students.size(), "student") + " in " + list.reading);
  return list;
}

// The teacher's own files may lie among the homework.
void LeaveOutWhatIsNamed(const JudgeOptions& options, Homework& homework) {
  LeaveOutTeachersFiles(options.tests, homework);
  if (NamesAFolder(options.problem))
    LeaveOutProblemFolder(options.problem, options.programs, homework);
  std::erase_if(homework.absent, [&](const Submission& row) {
    std::error_code error;
    return equivalent(row.origin, options.class_list, error);
  });
}

absl::Status ListHomework(const JudgeOptions& options, const ClassList& list) {
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(Homework homework,
                   FindHomework(options.programs, Marking{&list, options.assignment}));
  LeaveOutWhatIsNamed(options, homework);
  homework.scratch.reset();  // A pager may keep us waiting.
  NoteChoices(homework, false);
  Table table{{{"student"}, {"language"}, {"program"}}, {}};
  for (const Submission& row : RowsOf(homework)) {
    const bool absent = !row.absence.empty();
    table.rows.push_back({Printable(row.student), absent ? "-" : LanguageName(row.language),
                          absent ? row.absence : Printable(row.name)});
  }
  return Print(TerminalTable(table));
}

// Fills the board, and returns its rows. What was unpacked is gone when this returns.
absl::StatusOr<std::vector<Submission>> JudgeAndRank(const JudgeOptions& options,
                                                     const ClassList& list,
                                                     const std::optional<ProblemFolder>& folder,
                                                     Task& task, Leaderboard& board) {
  if (!options.tests.reference.empty()) {
    ASSIGN_OR_RETURN(task.reference, FindReference(options.tests.reference));
  }
  ASSIGN_OR_RETURN(Homework homework,
                   FindRunnableHomework(options.programs, Marking{&list, options.assignment}));
  LeaveOutWhatIsNamed(options, homework);
  std::vector<Submission> rows = RowsOf(homework);
  if (!options.csv.empty()) {
    RETURN_IF_ERROR(PrepareCsv(options.csv, options.class_list));
  }
  if (!options.out.empty()) {
    RETURN_IF_ERROR(PrepareJudgeFolder(options.out, rows, list));
  }
  NoteChoices(homework, board.anonymous);
  board.skipped = homework.skipped;

  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  if (folder) {
    ASSIGN_OR_RETURN(task, MakeTask(*folder, sandbox, options.tests, options.limits));
  }
  std::vector<Language> languages(homework.programs.size());
  std::ranges::transform(homework.programs, languages.begin(), &Submission::language);
  ASSIGN_OR_RETURN(const Arena arena, Arena::Make(task, sandbox, languages));
  ASSIGN_OR_RETURN(const std::vector<std::string> differences, DifferingAnswers(task));
  for (const std::string& line : differences) Note(line);

  const std::vector<std::string> names = PublicNames(Labelled(rows), board.anonymous);
  Progress progress("judging", rows.size());
  // Aliases, in the order of the real names, would give those away.
  const auto starting = [&](std::size_t at) {
    progress.Step(board.anonymous ? "the next program" : names[at]);
  };
  ASSIGN_OR_RETURN(auto judgements, JudgeAll(arena, rows, starting));
  board.standings = Rank(std::move(judgements), names);
  return rows;
}

// The table comes last, so that it is what stays on the screen.
std::string TerminalReport(const Leaderboard& board) {
  std::string text;
  for (const auto& [place, name, judgement] : board.standings) {
    const bool plain = judgement.warnings.empty() && !judgement.submission.queried;
    if (board.anonymous || (judgement.verdict == Verdict::kAC && plain)) continue;
    const std::string replay = judgement.counterexample
                                   ? ReplayCommand(board, *judgement.counterexample, OwnCommand(),
                                                   judgement.submission.origin)
                                   : "";
    text += name + ": " + Findings(board, judgement, replay) + "\n";
  }
  return text + Conditions(board) + "\n\n" + TerminalTable(LeaderboardTable(board)) + "\n" +
         VerdictKey(board) + "\n";
}

absl::StatusOr<Task> BuiltInTask(const JudgeOptions& options) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(options.problem));
  if (options.programs.empty()) return BadInput("PROGRAM is required; see digitlab judge --help");
  ASSIGN_OR_RETURN(const Limits limits, ChooseLimits(*problem, options.limits));
  return options.list ? Task() : MakeTask(*problem, options.tests, limits);
}

absl::Status CheckFolder(const JudgeOptions& options, const ProblemFolder& folder) {
  if (options.list || options.anonymous ||
      !(options.csv + options.csv_style + options.out + options.class_list + options.assignment)
           .empty())
    return BadInput("that is for marking a class: name the homework after the folder");
  return CheckOwnPrograms(folder, options.tests, options.limits, options.json);
}

absl::Status RunJudge(const JudgeOptions& options) {
  std::optional<ProblemFolder> folder;
  Task built_in;
  if (NamesAFolder(options.problem)) {
    ASSIGN_OR_RETURN(folder, ReadProblemFolder(options.problem));
    if (options.programs.empty()) return CheckFolder(options, *folder);
  } else {
    // Before the guard, since Ctrl-C must still end a wait for standard input.
    ASSIGN_OR_RETURN(built_in, BuiltInTask(options));
  }
  ASSIGN_OR_RETURN(const CsvStyle csv_style, ChooseCsvStyle(options.csv, options.csv_style));
  ASSIGN_OR_RETURN(const ClassList list, ChooseClassList(options));
  if (options.list) return ListHomework(options, list);
  // The marks are written even if the reader of a pipe has gone.
  const InterruptGuard guard(InterruptGuard::Waits::kEnd);
  Task task = std::move(built_in);  // A folder's tests must be cleared away before the guard goes.
  Leaderboard board{task, options.anonymous};
  ASSIGN_OR_RETURN(const std::vector<Submission> rows,
                   JudgeAndRank(options, list, folder, task, board));

  absl::Status status = Print(options.json ? JsonText(JudgeRecords(board)) : TerminalReport(board));
  if (!options.csv.empty()) status.Update(SaveFile(options.csv, JudgeCsv(board, csv_style)));
  if (!options.out.empty()) status.Update(WriteJudgeFolder(options.out, board, rows, list));
  RETURN_IF_ERROR(status);
  if (!options.out.empty()) {
    Note("Open " + Printable((std::filesystem::path(options.out) / kLeaderboardPage).string()) +
         ". The files to hand back are beside it, in feedback/.");
    if (list.worksheet) Note("Upload grades.csv and feedback.zip from there to Moodle.");
  }
  const bool all_right = std::ranges::all_of(board.standings, [](const Standing& standing) {
    return standing.judgement.verdict == Verdict::kAC;
  });
  return all_right ? absl::OkStatus() : WrongAnswer("");
}

}  // namespace

void AddJudgeCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<JudgeOptions>();
  LimitFlags& limits = options->limits;
  TestFlags& tests = options->tests;
  CLI::App& command = *app.add_subcommand(
      "judge", "Judge programs, show the smallest input that breaks each, and rank a class");
  command.footer(Example("digitlab judge bosumflat homework/ --size 200000 --out results"));
  command.add_option("PROBLEM", options->problem, kAnyProblem)->type_name("")->required();
  command
      .add_option("PROGRAM", options->programs,
                  "C, C++, Pascal or Python source, an executable, or a folder or archive of them; "
                  "with none, a problem folder's own")
      ->type_name("");
  command
      .add_option("--limits", limits.preset,
                  "classroom (the default: 1 s, 64 MB, 8 MB of stack) or original")
      ->type_name("NAME");
  AddNumber(command, "--time", limits.seconds, "The limit on CPU time for each test")
      ->type_name("SECONDS");
  AddNumber(command, "--memory", limits.memory_mb, "The limit on memory, above an empty program's")
      ->type_name("MB");
  AddNumber(command, "--stack", limits.stack_mb, "The limit on the stack")->type_name("MB");
  AddNumber(command, "--size", tests.size, "Test up to this size, even beyond the statement")
      ->type_name("N");
  AddNumber(command, "--seed", tests.seed, "Another seed gives other tests (default: 1)")
      ->type_name("S");
  command.add_option("--input", tests.input, "Only this input; - is standard input")
      ->type_name("FILE")
      ->excludes("--size");
  command.add_option("--secret", tests.secret, "Only this secret")
      ->type_name("DIGITS")
      ->check(RefuseEmptySecret)
      ->excludes("--size", "--input");
  command.add_option("--tests", tests.folder, "Add your own inputs")
      ->type_name("DIR")
      ->excludes("--input", "--secret");
  command
      .add_flag("--answers", tests.answers,
                "Mark by the answer files in --tests alone, for any input format")
      ->excludes("--size", "--seed");
  command.add_option("--reference", tests.reference, "Take the answers from your own program")
      ->type_name("PROGRAM")
      ->excludes("--answers");
  command
      .add_option("--class-list", options->class_list,
                  "Names, as text or CSV, or Moodle's grading worksheet: everyone gets a row")
      ->type_name("FILE");
  command
      .add_option("--assignment", options->assignment, "The one to mark, in a download of several")
      ->type_name("NAME");
  command.add_flag("--anonymous", options->anonymous,
                   "Show aliases in place of names, for the projector");
  command.add_flag("--json", options->json, "Print the results as JSON");
  command.add_option("--csv", options->csv, "Also write the results for a spreadsheet")
      ->type_name("FILE");
  command
      .add_option("--csv-style", options->csv_style,
                  "comma (the default), or semicolon with decimal commas")
      ->type_name("NAME");
  command.add_option("--out", options->out, "Also write a page, a plot, and feedback to hand back")
      ->type_name("DIR");
  command.add_flag("--list", options->list, "Only show each student's program, and judge nothing")
      ->excludes("--anonymous", "--json", "--csv", "--out");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunJudge(*options); });
}

}  // namespace digitlab
