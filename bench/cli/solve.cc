#include <csignal>
#include <iostream>

#include "approaches/problems.h"
#include "bench/cli/commands.h"
#include "bench/cli/entrants.h"
#include "common/io/batch_solver.h"
#include "common/os/own_files.h"
#include "common/os/terminal.h"

namespace digitlab {
namespace {

struct SolveOptions {
  std::string problem;
  std::string file;
  std::vector<std::string> approaches;
  bool files = false;
  bool strict = false;
  bool force = false;
};

absl::Status RunSolve(const SolveOptions& options) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblem(options.problem));
  if (problem->interactive && options.approaches.size() > 1) {
    return BadInput("one strategy talks to a judge; play and explain take several");
  }
  const std::string& stem = problem->original_name;
  if (options.files) RETURN_IF_ERROR(CheckWritable(stem + ".out"));
  ASSIGN_OR_RETURN(const auto entrants, FunctionEntrants(*problem, options.approaches));
  ASSIGN_OR_RETURN(const auto lineup, Lineup::Make(*problem, entrants));
  RETURN_IF_ERROR(lineup->Fault());
  const Approach* approach = options.approaches.empty() ? nullptr : lineup->Approaches().front();
  if (problem->interactive) {
    if (options.files || !options.file.empty()) {
      return BadInput(problem->name + " is interactive: it talks to a judge on standard input " +
                      "and output, and takes no file. To try it yourself, use digitlab play");
    }
    std::signal(SIGPIPE, SIG_IGN);  // A judge that hangs up is a failed write, which we report.
    return problem->interactive->solve(approach, options.force, std::cin, std::cout);
  }
  const BatchRequest request{approach, options.strict, options.force, lineup->Approaches(),
                             /*may_defer=*/true};
  ASSIGN_OR_RETURN(InputSource source,
                   InputSource::Open(options.files ? stem + ".in" : options.file));
  absl::StatusOr<BatchAnswer> solved = SolveBatch(*problem, std::move(source), request);
  RETURN_IF_ERROR(lineup->Fault());
  ASSIGN_OR_RETURN(const BatchAnswer answer, std::move(solved));
  if (!answer.note.empty()) Note(answer.note);
  if (!options.files) return answer.Write(Print);
  return SaveFileWith(stem + ".out", [&](const Sink& sink) { return answer.Write(sink); });
}

}  // namespace

void AddSolveCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<SolveOptions>();
  CLI::App& command = *app.add_subcommand(
      "solve", "Solve one input, or play an interactive problem against a judge");
  command.footer(Example("echo 4 95020 1023 27 94512 | digitlab solve digit-removal"));
  command.add_option("PROBLEM", options->problem, "The problem; see digitlab list")
      ->type_name("")
      ->required();
  command.add_option("FILE", options->file, "The input (default: standard input)")->type_name("");
  AddList(command, "--approach", options->approaches,
          "The approach, or your C++ file; several must agree (default: the best for the input)")
      ->type_name("A[,B]");
  command.add_flag("--files", options->files, "Use the original .in and .out files in this folder")
      ->excludes("FILE");
  command.add_flag("--strict", options->strict, "Accept only what the statement allows");
  command.add_flag("--force", options->force, "Run an approach beyond its largest size");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunSolve(*options); });
}

}  // namespace digitlab
