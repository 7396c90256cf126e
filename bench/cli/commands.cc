#include "bench/cli/command.h"

namespace digitlab {

// Each is defined in the file that has its name.
Command ListCommand();
Command SolveCommand();
Command GenCommand();
Command ExplainCommand();
Command PlayCommand();
Command ExportCommand();

std::vector<Command> AllCommands() {
  return {
      ListCommand(),
      SolveCommand(),
      GenCommand(),
      ExplainCommand(),
      PlayCommand(),
      ExportCommand(),
  };
}

}  // namespace digitlab
