#include <csignal>
#include <iostream>

#include "approaches/problems.h"
#include "bench/cli/command.h"
#include "common/io/batch_solver.h"
#include "common/os/terminal.h"

namespace digitlab {
namespace {

struct SolveOptions {
  std::string problem;
  std::string file;
  std::string approach;
  bool files = false;
  bool strict = false;
  bool force = false;
};

absl::Status RunSolve(const SolveOptions& options) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblem(options.problem));
  const Approach* approach = nullptr;
  if (!options.approach.empty()) {
    ASSIGN_OR_RETURN(approach, FindApproach(*problem, options.approach));
  }
  if (problem->interactive) {
    if (options.files || !options.file.empty()) {
      return BadInput(problem->name + " is interactive: it talks to a judge on standard input " +
                      "and output, and takes no file. To try it yourself, use digitlab play");
    }
    std::signal(SIGPIPE, SIG_IGN);  // A judge that hangs up is a failed write, which we report.
    return problem->interactive->solve(approach, options.force, std::cin, std::cout);
  }
  const BatchRequest request{approach, options.strict, options.force};
  const std::string& stem = problem->original_name;
  ASSIGN_OR_RETURN(InputSource source,
                   InputSource::Open(options.files ? stem + ".in" : options.file));
  ASSIGN_OR_RETURN(const BatchAnswer answer, SolveBatch(*problem, std::move(source), request));
  if (!answer.note.empty()) Note(answer.note);
  if (!options.files) return answer.Write(Print);
  return WriteFileWith(stem + ".out", [&](const Sink& sink) { return answer.Write(sink); });
}

}  // namespace

Command SolveCommand() {
  auto options = std::make_shared<SolveOptions>();
  return {
      "solve",
      "Solve one input, or play an interactive problem against a judge",
      "echo 4 95020 1023 27 94512 | digitlab solve digit-removal",
      {{"PROBLEM", "", "The problem; see digitlab list", &options->problem, true},
       {"FILE", "", "The input (default: standard input)", &options->file},
       {"--approach", "NAME", "The approach (default: the best for the input)", &options->approach},
       {"--files",
        "",
        "Use the original .in and .out files in this folder",
        &options->files,
        false,
        {"FILE"}},
       {"--strict", "", "Accept only what the statement allows", &options->strict},
       {"--force", "", "Run an approach beyond its largest size", &options->force}},
      [options] { return RunSolve(*options); }};
}

}  // namespace digitlab
