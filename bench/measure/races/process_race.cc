#include "bench/measure/races/process_race.h"

#include "bench/export/export.h"
#include "bench/measure/contenders/bare_process.h"
#include "bench/measure/races/race.h"
#include "bench/measure/results/machine.h"
#include "bench/task/problem_tests.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/parallel.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr Pace kBaselinePace = {3, 3};
constexpr Pace kSolvePace = {9, 9};  // `solve` is the quick one, and so the noisy one.

using CommandLine = std::vector<std::string>;

absl::StatusOr<CommandLine> CompileBaseline(const Problem& problem, const std::string& name,
                                            const std::filesystem::path& folder) {
  ASSIGN_OR_RETURN(const Approach* approach, FindApproach(problem, name));
  ASSIGN_OR_RETURN(const std::string source, ExportApproach(problem, *approach, Io::kConsole));
  RETURN_IF_ERROR(WriteFile(folder / "baseline.cc", source));
  CommandLine compile = OptimisationFlags();
  compile.insert(compile.begin(), FindOnPath(CompilerCommand()) ? CompilerCommand() : "c++");
  compile.insert(compile.end(), {"baseline.cc", "-o", "baseline"});
  ASSIGN_OR_RETURN(
      const ProcessResult built,
      RunProcess(
          {.arguments = compile, .folder = folder, .environment = {"TMPDIR=" + folder.string()}}));
  if (built.exit_status != 0) {
    return EnvironmentFailure("cannot compile " + name + ": " + Printable(built.errors));
  }
  return CommandLine{(folder / "baseline").string()};
}

}  // namespace

absl::StatusOr<ProcessMeasurement> RaceProcesses(const Problem& problem, const SpeedTarget& target,
                                                 const std::filesystem::path& digitlab) {
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  ASSIGN_OR_RETURN(const auto baseline, CompileBaseline(problem, target.baseline, folder.Path()));
  const CommandLine solve = {digitlab.string(), "solve", problem.name};
  InputPool input(GenerateTest(problem, problem.shapes.front(), target.size, 1));
  InputPool tenth(GenerateTest(problem, problem.shapes.front(), target.size / 10, 1));

  using enum BareProcess::Output;
  BareProcess ours("`solve`", solve, kFile);
  BareProcess theirs("the scanf/printf program", baseline, kFile);
  BareProcess ours_discarding(ours.Name(), solve, kNowhere);
  BareProcess theirs_discarding(theirs.Name(), baseline, kNowhere);
  Race race(problem.size_name, kSolvePace.repetitions);
  RETURN_IF_ERROR(race.Enter(ours, input, kSolvePace));
  RETURN_IF_ERROR(race.Enter(theirs, input, kBaselinePace));
  RETURN_IF_ERROR(race.Enter(ours_discarding, input, kSolvePace));
  RETURN_IF_ERROR(race.Enter(theirs_discarding, input, kBaselinePace));
  RETURN_IF_ERROR(race.Enter(ours, tenth, kSolvePace));
  RETURN_IF_ERROR(race.Run());
  RETURN_IF_ERROR(race.FirstFailure());
  ASSIGN_OR_RETURN(const std::size_t peak_bytes, ours.Weigh(input));
  const std::deque<Measurement>& rows = race.Rows();
  if (rows.size() < 5) return EnvironmentFailure("there is not enough memory");
  return ProcessMeasurement{target.size,    rows[0].timing, rows[1].timing, rows[2].timing,
                            rows[3].timing, rows[4].timing, peak_bytes,     Threads()};
}

}  // namespace digitlab
