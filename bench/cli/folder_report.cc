#include "bench/cli/folder_report.h"

#include "absl/strings/ascii.h"
#include "bench/judge/folder/folder_task.h"
#include "bench/measure/folder/folder_results.h"
#include "bench/measure/results/results_file.h"
#include "bench/run/sandbox/machine_notes.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/tables/result_lookup.h"

namespace digitlab {
namespace {

absl::Status CheckHeldBack(const std::vector<std::string>& names, const ProblemFolder& folder) {
  for (const std::string& name : names) {
    if (std::error_code error; name == folder.name || equivalent(folder.path, name, error))
      continue;
    return BadInput("this report is of one problem, so --hold-back takes " + folder.name +
                    ", and not '" + Printable(name) + "'");
  }
  return absl::OkStatus();
}

absl::StatusOr<Results> ResultsOfFolderIn(const std::string& file, const ProblemFolder& folder) {
  ASSIGN_OR_RETURN(Results results, LoadResults(file));
  const auto measured = MeasuredProblem(results, folder.name);
  if (!measured.ok() || !(*measured)->folder ||
      (*measured)->interactive.has_value() != folder.interactive) {
    return BadInput(Printable(file) + " has no results for " + Printable(folder.typed));
  }
  results.problems = {**measured};
  return results;
}

// The page sets the title and the credit as plain text, and not as Markdown.
std::string BelowTheTitle(const ProblemFolder& folder, const Task& task) {
  std::size_t start = task.statement.find("\n\n") + 2;
  if (!folder.credit.empty()) start = task.statement.find("\n\n", start) + 2;
  return task.statement.substr(start) + "\nEach test allows " + DescribeLimits(task.limits) + ".\n";
}

ShownProgram ProgramToShow(const FolderProgram& program, bool with_source) {
  ShownProgram shown{
      .name = program.name,
      .idea = program.idea,
      .verdict = program.promise.Summary(),
      .mistake = !program.IsApproach(),
      .language = absl::AsciiStrToLower(LanguageName(program.sources.language)),
  };
  if (!with_source || program.sources.language == Language::kExecutable) return shown;
  for (const SourceText& file : program.sources.files)
    shown.files.emplace_back(file.name, file.text);
  return shown;
}

}  // namespace

absl::StatusOr<WrittenReport> ReportOnFolder(const FolderReportRequest& request) {
  ASSIGN_OR_RETURN(const ProblemFolder folder, ReadProblemFolder(request.folder));
  RETURN_IF_ERROR(CheckHeldBack(request.hold_back, folder));
  const bool held_back = !request.hold_back.empty();
  FolderWriteUp write_up{.name = folder.name,
                         .title = folder.title,
                         .credit = folder.credit,
                         .attachments = folder.attachments,
                         .for_students = request.student || held_back};
  if (!request.results.empty()) {
    ASSIGN_OR_RETURN(write_up.results, ResultsOfFolderIn(request.results, folder));
  }
  const std::filesystem::path file = request.out / kResultsFileName;
  RETURN_IF_ERROR(CheckReportFolder({}, request.out));
  if (exists(request.out / "figures")) {
    RETURN_IF_ERROR(CheckFigureFiles(request.out / "figures", folder.name + "-"));
  }
  RETURN_IF_ERROR(PrepareToSave(file));

  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Task task, MakeTask(folder, sandbox));
  write_up.statement = BelowTheTitle(folder, task);
  if (held_back) {
    write_up.results.reset();  // The programs' names would give the methods away.
    return WriteFolderReport(write_up, request.out);
  }

  if (!write_up.for_students) write_up.notes = folder.notes;
  for (const FolderProgram& program : folder.programs) {
    write_up.programs.push_back(ProgramToShow(program, !write_up.for_students));
  }
  if (!write_up.results) {
    ASSIGN_OR_RETURN(write_up.results, MeasureFolder(folder, task, sandbox, request.effort));
  }
  RETURN_IF_ERROR(SaveResults(*write_up.results, file));
  Note("Saved " + Printable(file.string(), 4096));
  // The file rounds its times, and the page must follow from the file.
  ASSIGN_OR_RETURN(write_up.results, LoadResults(file));
  return WriteFolderReport(write_up, request.out);
}

}  // namespace digitlab
