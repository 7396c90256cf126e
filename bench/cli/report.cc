#include "plots/pages/report.h"

#include <algorithm>
#include <tuple>

#include "approaches/problems.h"
#include "approaches/variants.h"
#include "bench/cli/commands.h"
#include "bench/cli/folder_report.h"
#include "bench/export/export.h"
#include "bench/measure/results/results_file.h"
#include "bench/measure/sweep/measure.h"
#include "bench/task/folder/problem_folder.h"
#include "common/os/files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/figures/result_figures.h"
#include "plots/pages/refill.h"
#include "plots/pages/shown_figures.h"
#include "plots/tables/result_lookup.h"

namespace digitlab {
namespace {

struct ReportOptions {
  std::string problem;
  std::string out = "digitlab-report";
  std::string results;
  std::vector<std::string> refill;
  bool full = false;
  bool smoke = false;
  bool update_docs = false;
  bool no_measure = false;
  bool student = false;
  std::vector<std::string> hold_back;
};

using ProblemList = std::vector<const Problem*>;

Effort ChosenEffort(const ReportOptions& options) {
  if (options.full) return Effort::kFull;
  return options.smoke ? Effort::kSmoke : Effort::kQuick;
}

absl::StatusOr<Results> ObtainResults(const ReportOptions& options, const ProblemList& problems) {
  if (options.no_measure) return CommittedResults();
  if (options.results.empty()) return Measure(problems, ChosenEffort(options));
  ASSIGN_OR_RETURN(Results results, LoadResults(options.results));
  if (results.effort == Effort::kGoogleBenchmark) {
    return BadInput("a report needs the results that bench writes; plot can draw " +
                    Printable(options.results));
  }
  std::erase_if(results.problems, [&](const ProblemResults& measured) {
    return measured.folder ||
           std::ranges::find(problems, measured.name, &Problem::name) == problems.end();
  });
  if (results.problems.empty()) {
    return BadInput(Printable(options.results) + " has no results for " +
                    (options.problem.empty() ? "any problem" : options.problem));
  }
  return results;
}

// Takes from `other` the problems that `results` lacks, unless another machine or build made them.
void FillGaps(Results& results, const Results& other) {
  const auto identity = [](const Machine& machine) {
    return std::tie(machine.cpu, machine.cores, machine.vectors, machine.compiler, machine.flags);
  };
  if (identity(results.machine) != identity(other.machine)) return;
  std::vector<ProblemResults> merged;
  for (const Problem& problem : AllProblems()) {
    if (const auto fresh = MeasuredProblem(results, problem.name); fresh.ok()) {
      merged.push_back(**fresh);
    } else if (const auto kept = MeasuredProblem(other, problem.name); kept.ok()) {
      merged.push_back(**kept);
      results.effort = std::min(results.effort, other.effort);
    }
  }
  results.problems = std::move(merged);
}

absl::StatusOr<Results> ObtainAndSave(const ReportOptions& options, const ProblemList& problems,
                                      const std::filesystem::path& file) {
  RETURN_IF_ERROR(PrepareToSave(file));
  ASSIGN_OR_RETURN(Results results, ObtainResults(options, problems));
  if (const auto earlier = LoadResults(file); earlier.ok()) FillGaps(results, *earlier);
  ProblemList gaps;
  for (const Problem& problem : AllProblems()) {
    if (!MeasuredProblem(results, problem.name).ok()) gaps.push_back(&problem);
  }
  if (options.update_docs && !gaps.empty()) {
    Note("The docs take every figure from one machine, so the other problems are needed too.");
    ASSIGN_OR_RETURN(const Results rest, ObtainResults(options, gaps));
    FillGaps(results, rest);
  }
  // A checkout's docs are edited in place: git has the old ones.
  RETURN_IF_ERROR(options.update_docs ? WriteFile(file, ResultsText(results))
                                      : SaveResults(results, file));
  return LoadResults(file);  // The file rounds its times, and the pages must follow from the file.
}

// They use the console, so that they run as they are in any editor.
absl::StatusOr<FileMap> ProgramsToDownload(const Audience& audience) {
  FileMap programs;
  for (const Problem& problem : AllProblems()) {
    ASSIGN_OR_RETURN(programs[ProgramPath(problem, "starter")],
                     ExportStarter(problem, Io::kConsole));
    if (HasLab(problem)) {
      ASSIGN_OR_RETURN(programs[ProgramPath(problem, "lab")], ExportLab(problem));
    }
    if (audience.HoldsBack(problem.name)) continue;
    for (const Approach& approach : problem.approaches) {
      if (!approach.export_verdict) continue;
      ASSIGN_OR_RETURN(programs[ProgramPath(problem, approach.name)],
                       ExportApproach(problem, approach, Io::kConsole));
    }
  }
  return programs;
}

absl::Status RefillAndTell(const std::filesystem::path& checkout,
                           const std::vector<std::filesystem::path>& places,
                           const Results& results) {
  Subject subject{AllProblems(), results, {}};
  subject.variants = AllVariants();
  ASSIGN_OR_RETURN(subject.programs, ProgramsToDownload(subject.audience));
  for (const Figure& figure : ResultFigures(results)) subject.figures[figure.name] = figure.title;
  ASSIGN_OR_RETURN(const auto changed, RefillPages(checkout, places, subject));
  std::string text = changed.empty() ? "The pages are up to date.\n" : "";
  for (const auto& file : changed) text += "Updated " + Printable(proximate(file).string()) + "\n";
  return Print(text);
}

absl::Status UpdateCheckout(const ReportOptions& options, const ProblemList& problems) {
  ASSIGN_OR_RETURN(const std::filesystem::path checkout, FindCheckout());
  const std::filesystem::path file = checkout / "docs/figures" / kResultsFileName;
  Results results;
  if (!options.update_docs) {
    if (exists(file)) {
      ASSIGN_OR_RETURN(results, LoadResults(file));
    }
    return RefillAndTell(checkout, {options.refill.begin(), options.refill.end()}, results);
  }
  RETURN_IF_ERROR(CheckGnuplot());
  ASSIGN_OR_RETURN(results, ObtainAndSave(options, problems, file));
  RETURN_IF_ERROR(RefillAndTell(checkout, {checkout / "docs", checkout / "README.md"}, results));
  RETURN_IF_ERROR(RedrawShownFigures(checkout, ResultFigures(results)));
  return Print("Open " + Printable((checkout / "docs/index.md").string(), 4096) + "\n");
}

absl::StatusOr<Audience> ChosenAudience(const ReportOptions& options) {
  Audience audience{options.student || !options.hold_back.empty()};
  for (const std::string& name : options.hold_back) {
    ASSIGN_OR_RETURN(audience.held_back.emplace_back(), FindProblem(name));
  }
  return audience;
}

absl::Status SayWhatToOpen(const WrittenReport& report) {
  RETURN_IF_ERROR(
      Print("Open " + Printable(report.front_page.lexically_normal().string(), 4096) + "\n"));
  return report.shortfall;
}

absl::Status RunFolderReport(const ReportOptions& options) {
  if (options.update_docs)
    return BadInput("--update-docs is for digitlab's own problems, and not for a folder");
  ASSIGN_OR_RETURN(
      const WrittenReport report,
      ReportOnFolder({options.problem, std::filesystem::absolute(options.out),
                      ChosenEffort(options), options.results, options.student, options.hold_back}));
  return SayWhatToOpen(report);
}

absl::Status RunReport(const ReportOptions& options) {
  if (options.out.empty()) return BadInput("--out needs the name of a folder");
  if (NamesAFolder(options.problem)) return RunFolderReport(options);
  ASSIGN_OR_RETURN(const ProblemList problems, SelectProblems(options.problem));
  if (options.update_docs || !options.refill.empty()) return UpdateCheckout(options, problems);
  const std::filesystem::path folder = std::filesystem::absolute(options.out);
  ASSIGN_OR_RETURN(const Audience audience, ChosenAudience(options));
  ASSIGN_OR_RETURN(const FileMap programs, ProgramsToDownload(audience));
  ASSIGN_OR_RETURN(const Results committed, CommittedResults());
  RETURN_IF_ERROR(CheckReportFolder(AllProblems(), folder));
  if (exists(folder / "figures")) {
    for (const Figure& figure : ResultFigures(committed)) {
      RETURN_IF_ERROR(CheckFigureFiles(folder / "figures", figure.name + "."));
    }
  }
  ASSIGN_OR_RETURN(const Results results,
                   ObtainAndSave(options, problems, folder / kResultsFileName));
  Note("Saved " + Printable((folder / kResultsFileName).string(), 4096));
  ASSIGN_OR_RETURN(const WrittenReport report,
                   WriteReport(AllProblems(), results, kResultsFileName, folder,
                               {audience, programs, &committed, AllVariants()}));
  return SayWhatToOpen(report);
}

}  // namespace

void AddReportCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<ReportOptions>();
  CLI::App& command = *app.add_subcommand(
      "report", "Measure this machine, and write the write-ups and lessons as an offline site");
  command.footer(Example("digitlab report --out my-report"));
  command
      .add_option("PROBLEM", options->problem,
                  "Measure only this problem, or write up a folder such as ./inversions")
      ->type_name("");
  command.add_flag("--full", options->full, "Measure more sizes, and for longer");
  command.add_flag("--smoke", options->smoke, "Measure for a few seconds: too briefly to trust")
      ->excludes("--full");
  command.add_option("--out", options->out, "Where the report goes (default: digitlab-report)")
      ->type_name("DIR");
  command
      .add_option("--results", options->results,
                  "Take the figures from a results file, and measure nothing")
      ->type_name("FILE")
      ->excludes("--full", "--smoke");
  command.add_flag("--no-measure", options->no_measure, "Take the figures that come with digitlab")
      ->excludes("PROBLEM", "--full", "--smoke", "--results");
  command.add_flag("--student", options->student,
                   "Leave out the keys, the lesson plans and the answers to exercises; for a "
                   "folder, its notes and sources");
  AddList(command, "--hold-back", options->hold_back,
          "As --student, and leave out these problems' solutions too")
      ->type_name("PROBLEM[,PROBLEM]");
  command
      .add_flag("--update-docs", options->update_docs,
                "Refresh this checkout's docs/ and README.md instead")
      ->excludes("--out", "--no-measure", "--student", "--hold-back");
  AddList(command, "--refill", options->refill,
          "Only refill these pages of a checkout, from the code and its committed results")
      ->type_name("PATH[,PATH]")
      ->excludes("PROBLEM", "--full", "--smoke", "--out", "--results", "--no-measure", "--student",
                 "--hold-back", "--update-docs");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunReport(*options); });
}

}  // namespace digitlab
