#include "approaches/problems.h"
#include "bench/cli/commands.h"
#include "bench/judge/folder/folder_task.h"
#include "bench/measure/folder/folder_results.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/results/results_file.h"
#include "bench/measure/sweep/measure.h"
#include "bench/run/sandbox/machine_notes.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/tables/comparison_text.h"
#include "plots/tables/speed_targets.h"

namespace digitlab {
namespace {

struct BenchOptions {
  std::string problem;
  bool full = false;
  bool smoke = false;
  std::string out = "digitlab-results";
};

std::string HeadlineText(ProblemResults problem) {
  if (problem.folder) return ComparisonText(AtRoundSizes(problem), UseColour());
  EraseRows(problem, [&](const auto& row) { return row.size != problem.statement_size; });
  return ComparisonText(problem, UseColour());
}

absl::StatusOr<Results> MeasureForFile(const std::string& problem, Effort effort,
                                       const std::filesystem::path& file) {
  if (!NamesAFolder(problem)) {
    ASSIGN_OR_RETURN(const auto problems, SelectProblems(problem));
    RETURN_IF_ERROR(PrepareToSave(file));
    return Measure(problems, effort);
  }
  ASSIGN_OR_RETURN(const ProblemFolder folder, ReadProblemFolder(problem));
  RETURN_IF_ERROR(PrepareToSave(file));
  if (!folder.interactive) NoteIfCompilerUnused("g++");
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Task task, MakeTask(folder, sandbox));
  return MeasureFolder(folder, task, sandbox, effort);
}

absl::Status RunBench(const BenchOptions& options) {
  const std::filesystem::path file = std::filesystem::path(options.out) / kResultsFileName;
  const Effort brief = options.smoke ? Effort::kSmoke : Effort::kQuick;
  ASSIGN_OR_RETURN(const Results results,
                   MeasureForFile(options.problem, options.full ? Effort::kFull : brief, file));

  // The tables are printed even if the disk has filled up meanwhile.
  const absl::Status saved = SaveResults(results, file);
  for (const ProblemResults& problem : results.problems) {
    RETURN_IF_ERROR(Print(HeadlineText(problem) + TargetsText(problem)));
  }
  RETURN_IF_ERROR(saved);
  if (options.smoke) Note("note: a smoke run is too short for its times to be trusted");
  return Print("The results are in " + Printable(file.string()) +
               "; `digitlab plot` draws them.\n");
}

}  // namespace

void AddBenchCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<BenchOptions>();
  CLI::App& command =
      *app.add_subcommand("bench", "Check and measure every approach, and write a results file");
  command.footer(Example("digitlab bench bosumflat --out monday"));
  command.add_option("PROBLEM", options->problem, "Only this problem, or a ./folder")
      ->type_name("");
  command.add_flag("--full", options->full,
                   "More sizes, up to 10,000,000, and whole processes: about five minutes");
  command
      .add_flag("--smoke", options->smoke,
                "A few seconds: shows that everything works, not how fast it is")
      ->excludes("--full");
  command.add_option("--out", options->out, "Where results.json goes (default: digitlab-results)")
      ->type_name("DIR");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunBench(*options); });
}

}  // namespace digitlab
