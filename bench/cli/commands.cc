#include "bench/cli/command.h"

namespace digitlab {

// Each is defined in the file that has its name.
Command ListCommand();
Command SolveCommand();
Command GenCommand();
Command CompareCommand();
Command ExplainCommand();
Command PlayCommand();
Command JudgeCommand();
Command ExportCommand();
Command BenchCommand();
Command PlotCommand();
Command ReportCommand();
Command ServeCommand();

std::vector<Command> AllCommands() {
  return {
      ListCommand(),    SolveCommand(), GenCommand(),    CompareCommand(),
      ExplainCommand(), PlayCommand(),  JudgeCommand(),  ExportCommand(),
      BenchCommand(),   PlotCommand(),  ReportCommand(), ServeCommand(),
  };
}

}  // namespace digitlab
