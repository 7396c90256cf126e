#include "approaches/variants.h"
#include "bench/cli/commands.h"
#include "bench/run/sandbox/machine_notes.h"
#include "bench/task/tool_program.h"
#include "common/io/number_writer.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"

namespace digitlab {
namespace {

struct GenOptions {
  std::string problem;
  std::optional<std::uint64_t> size;
  std::string shape;
  std::optional<std::uint64_t> seed;
};

absl::StatusOr<std::string> InputOfFolder(const GenOptions& options) {
  ASSIGN_OR_RETURN(const ProblemFolder folder, ReadProblemFolder(options.problem));
  ASSIGN_OR_RETURN(const FolderProgram* source, FindShape(folder, options.shape));
  const std::size_t size = options.size.value_or(folder.MaxSize());
  const std::uint64_t seed = options.seed.value_or(1);
  RETURN_IF_ERROR(CheckFolderSize(size));
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const auto shape, ToolProgram::Make(sandbox, folder, *source));
  absl::StatusOr<std::string> input = RunShape(*shape, size, seed);
  if (absl::IsDeadlineExceeded(input.status())) return BadInput(Message(input.status()));
  RETURN_IF_ERROR(input.status());
  ASSIGN_OR_RETURN(const std::string again, RunShape(*shape, size, seed));
  return again == *input ? input : TwoInputs(*shape, size, seed);
}

absl::Status RunGen(const GenOptions& options) {
  if (NamesAFolder(options.problem)) {
    ASSIGN_OR_RETURN(const std::string input, InputOfFolder(options));
    return Print(input);
  }
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(options.problem));
  ASSIGN_OR_RETURN(const Shape* shape, FindShape(*problem, options.shape));
  const std::size_t size = options.size.value_or(problem->max_size);
  RETURN_IF_ERROR(CheckSizeFlag(*problem, size));
  const Numbers input = Generate(*shape, size, options.seed.value_or(1));
  if (problem->interactive) return Print(SecretText(input) + "\n");
  RETURN_IF_ERROR(Print(std::to_string(size) + "\n"));
  return WriteNumbers(input, Print);
}

}  // namespace

void AddGenCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<GenOptions>();
  CLI::App& command = *app.add_subcommand("gen", "Print a seeded input, or a secret");
  command.footer(
      Example("digitlab gen bosumflat --size 10 --shape tie-heavy --seed 7 > bosumflat.in"));
  command.add_option("PROBLEM", options->problem, kAnyProblem)->type_name("")->required();
  AddNumber(command, "--size", options->size,
            "How many numbers or digits (default: the statement's limit)")
      ->type_name("N");
  command.add_option("--shape", options->shape, "The kind of input; see digitlab list")
      ->type_name("NAME");
  AddNumber(command, "--seed", options->seed, "The same seed gives the same input (default: 1)")
      ->type_name("S");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunGen(*options); });
}

}  // namespace digitlab
