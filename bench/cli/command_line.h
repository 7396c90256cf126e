// The digitlab command: parses the arguments, and runs one subcommand.
#pragma once

namespace digitlab {

// Gives the exit status.
int Main(int argc, char** argv);

}  // namespace digitlab
