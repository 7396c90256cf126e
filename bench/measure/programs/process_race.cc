#include "bench/measure/programs/process_race.h"

#include <fcntl.h>
#include <unistd.h>

#include "bench/export/export.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/timing/timer.h"
#include "common/io/number_writer.h"
#include "common/model/extend.h"
#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/parallel.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr int kBaselineRuns = 3;
constexpr int kSolveRuns = 9;  // `solve` is the quick one, and so the noisy one.

using CommandLine = std::vector<std::string>;

// Any exit status but 0 is an error. Without an `output`, the process is weighed.
absl::StatusOr<ProcessResult> RunOn(const CommandLine& command, const Descriptor& input,
                                    const Descriptor* output) {
  lseek(input.Get(), 0, SEEK_SET);
  ProcessRequest request{.arguments = command,
                         .timeout_seconds = 3600,
                         .descriptors = {{STDIN_FILENO, input.Get()}},
                         .weighed = output == nullptr};
  if (output != nullptr) request.descriptors[STDOUT_FILENO] = output->Get();
  ASSIGN_OR_RETURN(ProcessResult result, RunProcess(request));
  if (result.exit_status == 0) return result;
  return EnvironmentFailure(command.front() + " failed: " + Printable(result.errors));
}

absl::StatusOr<Descriptor> OpenDevNull() {
  Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
  if (!nowhere.IsOpen()) return EnvironmentFailure(SystemError("write", "/dev/null"));
  return nowhere;
}

absl::StatusOr<CommandLine> CompileBaseline(const Problem& problem, const std::string& name,
                                            const std::filesystem::path& folder) {
  ASSIGN_OR_RETURN(const Approach* approach, FindApproach(problem, name));
  ASSIGN_OR_RETURN(const std::string source, ExportApproach(problem, *approach, Io::kConsole));
  RETURN_IF_ERROR(WriteFile(folder / "baseline.cc", source));
  CommandLine compile = OptimisationFlags();
  compile.insert(compile.begin(), FindOnPath(CompilerCommand()) ? CompilerCommand() : "c++");
  Extend(compile, {"baseline.cc", "-o", "baseline"});
  ASSIGN_OR_RETURN(
      const ProcessResult built,
      RunProcess(
          {.arguments = compile, .folder = folder, .environment = {"TMPDIR=" + folder.string()}}));
  if (built.exit_status != 0) {
    return EnvironmentFailure("cannot compile " + name + ": " + Printable(built.errors));
  }
  return CommandLine{(folder / "baseline").string()};
}

absl::StatusOr<Descriptor> InputFile(const Problem& problem, std::size_t size) {
  ASSIGN_OR_RETURN(Descriptor file, MakeScratchFile());
  const std::string text = InputText(Generate(problem.shapes.front(), size, 1));
  RETURN_IF_ERROR(WriteAll(file.Get(), text, "a temporary file"));
  return file;
}

absl::StatusOr<std::string> OutputOf(const CommandLine& command, const Descriptor& input) {
  ASSIGN_OR_RETURN(const Descriptor output, MakeScratchFile());
  RETURN_IF_ERROR(RunOn(command, input, &output).status());
  return ReadScratchFile(output);
}

absl::Status CheckSameOutput(const CommandLine& solve, const CommandLine& baseline,
                             const Descriptor& input) {
  ASSIGN_OR_RETURN(const std::string ours, OutputOf(solve, input));
  ASSIGN_OR_RETURN(const std::string theirs, OutputOf(baseline, input));
  return ours == theirs ? absl::OkStatus()
                        : WrongAnswer("`solve` and the scanf/printf program disagree");
}

}  // namespace

absl::StatusOr<ProcessMeasurement> RaceProcesses(const Problem& problem, const SpeedTarget& target,
                                                 const std::filesystem::path& digitlab) {
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  ASSIGN_OR_RETURN(const auto baseline, CompileBaseline(problem, target.baseline, folder.Path()));
  const CommandLine solve = {digitlab.string(), "solve", problem.name};
  ASSIGN_OR_RETURN(const Descriptor input, InputFile(problem, target.size));
  ASSIGN_OR_RETURN(const Descriptor tenth, InputFile(problem, target.size / 10));
  RETURN_IF_ERROR(CheckSameOutput(solve, baseline, input));
  RETURN_IF_ERROR(CheckSameOutput(solve, baseline, tenth));

  ProcessMeasurement row{.size = target.size, .threads = Threads()};
  Timetable timetable(kSolveRuns);
  absl::Status trouble;
  const auto add = [&](const CommandLine& command, const Descriptor& in, auto open_output,
                       Timing& timing) {
    const auto run = [&, open_output](std::size_t /*input*/, std::int64_t /*times*/) {
      const absl::StatusOr<Descriptor> out = open_output();
      const auto result = out.ok() ? RunOn(command, in, &*out) : out.status();
      trouble.Update(result.status());
      return result.ok() ? std::optional(result->seconds) : std::nullopt;
    };
    const int runs = &command == &solve ? kSolveRuns : kBaselineRuns;
    timetable.Add({.name = command.front(), .run_elsewhere = run}, {runs, runs}, timing);
  };
  add(solve, input, MakeScratchFile, row.solve);
  add(baseline, input, MakeScratchFile, row.baseline);
  add(solve, input, OpenDevNull, row.solve_discarding);
  add(baseline, input, OpenDevNull, row.baseline_discarding);
  add(solve, tenth, MakeScratchFile, row.solve_tenth);
  timetable.RunAllRounds();
  RETURN_IF_ERROR(trouble);
  ASSIGN_OR_RETURN(const ProcessResult weighed, RunOn(solve, input, nullptr));
  row.peak_bytes = weighed.peak_bytes;
  return row;
}

}  // namespace digitlab
