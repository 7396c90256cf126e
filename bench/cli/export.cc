#include "bench/export/export.h"

#include "approaches/variants.h"
#include "bench/cli/commands.h"
#include "bench/judge/folder/folder_task.h"
#include "bench/run/sandbox/machine_notes.h"
#include "bench/task/folder/folder_statement.h"
#include "bench/task/pack.h"
#include "bench/task/problem_task.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

struct ExportOptions {
  std::string problem;
  std::string approach;
  bool starter = false;
  bool lab = false;
  std::string pack;
  bool stdio = false;
  bool key = false;
};

absl::Status WritePackAndTell(const Task& task, const Handouts& handouts,
                              const std::filesystem::path& folder) {
  ASSIGN_OR_RETURN(const auto names, WritePack(task, handouts, folder));
  std::string listing;
  for (const std::string& name : names) listing += Printable((folder / name).string()) + "\n";
  return Print(listing);
}

absl::Status ExportFolder(const ExportOptions& options, Io io) {
  ASSIGN_OR_RETURN(const ProblemFolder folder, ReadProblemFolder(options.problem));
  if (!options.starter && options.pack.empty())
    return BadInput(
        "a problem folder's programs are whole files already; give --pack or --starter");
  ASSIGN_OR_RETURN(const Handouts handouts, HandoutsOf(folder, io));
  if (options.starter) return Print(handouts.starter);
  if (IsWithin(folder.path, weakly_canonical(std::filesystem::absolute(options.pack))))
    return BadInput(
        "that pack would hold the whole problem folder, with its secrets; name a new folder");
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Task task, MakeTask(folder, sandbox));
  return WritePackAndTell(task, handouts, options.pack);
}

absl::Status RunExport(const ExportOptions& options) {
  const Io io = options.stdio ? Io::kConsole : Io::kFiles;
  if (NamesAFolder(options.problem)) return ExportFolder(options, io);
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(options.problem));
  if (!options.pack.empty()) {
    ASSIGN_OR_RETURN(const Handouts handouts, HandoutsOf(*problem, io));
    return WritePackAndTell(DescribeTask(*problem), handouts, options.pack);
  }
  if (options.starter || options.lab) {
    ASSIGN_OR_RETURN(const std::string file,
                     options.lab ? ExportLab(*problem) : ExportStarter(*problem, io));
    return Print(file);
  }
  if (options.key) {
    ASSIGN_OR_RETURN(const std::string file, KeyFileOf(*problem));
    ASSIGN_OR_RETURN(const std::string key, ExportKey(*problem, file, io));
    return Print(key);
  }
  if (IsVariant(*problem)) {
    return BadInput(problem->name + " has no approaches; give --starter, --pack or --key");
  }
  const std::string& name = options.approach.empty() ? problem->default_export : options.approach;
  ASSIGN_OR_RETURN(const Approach* approach, FindApproach(*problem, name));
  ASSIGN_OR_RETURN(const std::string program, ExportApproach(*problem, *approach, io));
  if (approach->export_verdict != Verdict::kAC) {
    Note("Note: " + name + " is there to learn from. A judge gives it " +
         VerdictName(*approach->export_verdict) + ", not full marks.");
  }
  return Print(program);
}

}  // namespace

void AddExportCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<ExportOptions>();
  CLI::App& command = *app.add_subcommand(
      "export", "Print an approach as one file for an online judge, or write homework");
  command.footer(Example("digitlab export bosumflat --approach pairs > pairs.cpp"));
  command.add_option("PROBLEM", options->problem, kAnyProblem)->type_name("")->required();
  command
      .add_option("--approach", options->approach,
                  "The approach (default: a short one that gets full marks)")
      ->type_name("NAME");
  command
      .add_flag("--starter", options->starter,
                "Print the input and output code, and an empty function to fill")
      ->excludes("--approach");
  command
      .add_flag("--lab", options->lab,
                "Print an empty function above a program that checks and times it")
      ->excludes("--approach", "--starter");
  command
      .add_option("--pack", options->pack,
                  "Write homework there: statement, starter, lab file, samples")
      ->type_name("DIR")
      ->excludes("--approach", "--starter", "--lab");
  command.add_flag("--key", options->key, "Print the teacher's solution to a lesson's variant")
      ->excludes("--approach", "--starter", "--lab", "--pack");
  command.add_flag("--stdio", options->stdio,
                   "Use the console in place of the original .in and .out files");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunExport(*options); });
}

}  // namespace digitlab
