#include "bench/measure/programs/process_race.h"

#include "bench/export/export.h"
#include "bench/measure/programs/timed_process.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/timing/timer.h"
#include "common/io/number_writer.h"
#include "common/os/files.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr int kProcessRounds = 3;
constexpr int kSolvesPerRound = 3;  // `solve` is the quick one, and so the noisy one.

absl::StatusOr<CommandLine> CompileBaseline(const Problem& problem, const std::string& name,
                                            const std::filesystem::path& folder) {
  ASSIGN_OR_RETURN(const Approach* approach, FindApproach(problem, name));
  ASSIGN_OR_RETURN(const std::string source, ExportApproach(problem, *approach, Io::kConsole));
  RETURN_IF_ERROR(WriteFile(folder / "baseline.cc", source));
  CommandLine compile = OptimisationFlags();
  compile.insert(compile.begin(), FindOnPath(CompilerCommand()) ? CompilerCommand() : "c++");
  compile.insert(compile.end(), {"baseline.cc", "-o", "baseline"});
  ASSIGN_OR_RETURN(const ProcessResult built, RunProcess({.arguments = compile, .folder = folder}));
  if (built.exit_status != 0) {
    return EnvironmentFailure("cannot compile " + name + ": " + Printable(built.errors));
  }
  return CommandLine{(folder / "baseline").string()};
}

absl::StatusOr<OpenFile> InputFile(const Problem& problem, std::size_t size) {
  ASSIGN_OR_RETURN(OpenFile file, OpenFile::Scratch());
  const std::string text = InputText(Generate(problem.shapes.front(), size, 1));
  RETURN_IF_ERROR(WriteAll(file.Descriptor(), text, "a temporary file"));
  return file;
}

absl::StatusOr<std::string> OutputOf(const CommandLine& command, const OpenFile& input) {
  ASSIGN_OR_RETURN(const OpenFile output, OpenFile::Scratch());
  RETURN_IF_ERROR(ProcessSeconds(command, input, output).status());
  return output.Text();
}

absl::Status CheckSameOutput(const CommandLine& solve, const CommandLine& baseline,
                             const OpenFile& input) {
  ASSIGN_OR_RETURN(const std::string ours, OutputOf(solve, input));
  ASSIGN_OR_RETURN(const std::string theirs, OutputOf(baseline, input));
  return ours == theirs ? absl::OkStatus()
                        : WrongAnswer("`solve` and the scanf/printf program disagree");
}

// One program on one input, with one place for its output.
struct Lane {
  const CommandLine& command;
  const OpenFile& input;
  absl::StatusOr<OpenFile> (*open_output)();
  int runs_per_round;
  Timing& timing;
  std::vector<double> seconds = {};
};

absl::Status TimeLanes(std::vector<Lane> lanes) {
  for (int round = 0; round < kProcessRounds; ++round) {
    for (Lane& lane : lanes) {
      for (int run = 0; run < lane.runs_per_round; ++run) {
        ASSIGN_OR_RETURN(const OpenFile output, lane.open_output());
        ASSIGN_OR_RETURN(lane.seconds.emplace_back(),
                         ProcessSeconds(lane.command, lane.input, output));
      }
    }
  }
  for (Lane& lane : lanes) lane.timing = Summarise(lane.seconds);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<ProcessMeasurement> RaceProcesses(const Problem& problem, const SpeedTarget& target,
                                                 const std::filesystem::path& digitlab) {
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  ASSIGN_OR_RETURN(const auto baseline, CompileBaseline(problem, target.baseline, folder.Path()));
  const CommandLine solve = {digitlab.string(), "solve", problem.name};
  ASSIGN_OR_RETURN(const OpenFile input, InputFile(problem, target.size));
  ASSIGN_OR_RETURN(const OpenFile tenth, InputFile(problem, target.size / 10));
  RETURN_IF_ERROR(CheckSameOutput(solve, baseline, input));
  RETURN_IF_ERROR(CheckSameOutput(solve, baseline, tenth));

  ProcessMeasurement row{.size = target.size};
  RETURN_IF_ERROR(
      TimeLanes({{solve, input, OpenFile::Scratch, kSolvesPerRound, row.solve},
                 {baseline, input, OpenFile::Scratch, 1, row.baseline},
                 {solve, input, OpenFile::DevNull, kSolvesPerRound, row.solve_discarding},
                 {baseline, input, OpenFile::DevNull, 1, row.baseline_discarding},
                 {solve, tenth, OpenFile::Scratch, kSolvesPerRound, row.solve_tenth}}));
  ASSIGN_OR_RETURN(row.peak_bytes, ProcessPeakBytes(solve, input));
  return row;
}

}  // namespace digitlab
