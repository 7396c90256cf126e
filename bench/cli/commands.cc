#include "bench/cli/command.h"

namespace digitlab {

// Each is defined in the file that has its name.
Command ListCommand();
Command SolveCommand();
Command GenCommand();
Command PlayCommand();
Command ExportCommand();

std::vector<Command> AllCommands() {
  return {
      ListCommand(),
      SolveCommand(),
      GenCommand(),
      PlayCommand(),
      ExportCommand(),
  };
}

}  // namespace digitlab
