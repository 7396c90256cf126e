#include "approaches/problems.h"
#include "bench/cli/commands.h"
#include "bench/cli/entrants.h"
#include "bench/measure/results/results_file.h"
#include "common/io/number_reader.h"
#include "common/os/own_files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/frames/conclusion.h"
#include "plots/frames/key_stepper.h"
#include "plots/frames/stepper.h"

namespace digitlab {
namespace {

struct ExplainOptions {
  std::string problem;
  std::string file;
  std::string secret;
  std::vector<std::string> approaches;
  std::string html;
  bool print = false;
};

absl::StatusOr<Numbers> InputToExplain(const Problem& problem, const ExplainOptions& options) {
  if (problem.interactive && !options.file.empty()) {
    return BadInput(problem.name + " has a secret, and no input file: use --secret DIGITS");
  }
  if (problem.batch && !options.secret.empty()) {
    return BadInput(problem.name + " has no secret: name an input file, or - for standard input");
  }
  if (!options.secret.empty()) return ParseSecret(problem, options.secret);
  if (options.file.empty()) return problem.samples.front().input;
  ASSIGN_OR_RETURN(InputSource source, InputSource::Open(options.file));
  const auto drawable = [&](std::size_t count) { return CheckDrawnSize(problem, count); };
  ASSIGN_OR_RETURN(const ParsedInput input,
                   ReadNumbersIf(drawable, source, problem.batch->relaxed));
  if (!input.note.empty()) Note(input.note);
  return input.numbers;
}

absl::Status RunExplain(const ExplainOptions& options) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblem(options.problem));
  if (std::error_code absent; std::filesystem::equivalent(options.file, options.html, absent)) {
    return BadInput("--html would write over the input, " + Printable(options.file));
  }
  RETURN_IF_ERROR(CheckWritable(options.html));
  ASSIGN_OR_RETURN(const Numbers input, InputToExplain(*problem, options));
  const auto words =
      options.approaches.empty() ? std::vector{problem->default_export} : options.approaches;
  ASSIGN_OR_RETURN(const auto entrants, FunctionEntrants(*problem, words));
  ASSIGN_OR_RETURN(const auto lineup, Lineup::Make(*problem, entrants, {.traced = true}));
  RETURN_IF_ERROR(lineup->Fault());
  ASSIGN_OR_RETURN(Explanation explanation,
                   ExplainApproaches(*problem, lineup->Approaches(), input));
  // The steps up to a crash are shown all the same: they are how its author finds the fault.
  for (std::size_t side = 0; side < explanation.sides.size(); ++side) {
    const absl::Status fault = lineup->All()[side]->Fault();
    if (!fault.ok()) explanation.sides[side].Fail("Failed: " + Message(fault));
  }
  if (explanation.sides.size() == 2) {
    ASSIGN_OR_RETURN(const Results measured, CommittedResults());
    explanation.conclusion = Conclude(explanation, measured);
  }
  if (options.html.empty()) {
    RETURN_IF_ERROR(ShowInTerminal(explanation, options.print));
  } else {
    RETURN_IF_ERROR(SaveFile(options.html, StepperPage(explanation)));
    Note("Open " + Printable(options.html) + " in a browser.");
  }
  return lineup->Fault();
}

}  // namespace

void AddExplainCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<ExplainOptions>();
  CLI::App& command = *app.add_subcommand(
      "explain", "Step through an approach, or two side by side, on a small input");
  command.footer(
      Example("digitlab explain bosumflat --approach pairs,sort-fenwick --html steps.html"));
  command.add_option("PROBLEM", options->problem, "The problem; see digitlab list")
      ->type_name("")
      ->required();
  command
      .add_option("FILE", options->file, "The input, or - for standard input (default: the sample)")
      ->type_name("");
  command
      .add_option("--secret", options->secret,
                  "The secret of an interactive problem (default: the sample)")
      ->type_name("DIGITS")
      ->check(RefuseEmptySecret);
  AddList(command, "--approach", options->approaches,
          "One approach or two, or your C++ file (default: the one that export takes)")
      ->type_name("A[,B]");
  command.add_option("--html", options->html, "Write a page that draws the steps")
      ->type_name("FILE");
  command.add_flag("--print", options->print, "Print every step, without waiting for keys")
      ->excludes("--html");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunExplain(*options); });
}

}  // namespace digitlab
