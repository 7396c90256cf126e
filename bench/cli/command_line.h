// The digitlab command: turns each subcommand's description into a CLI11 parser, and runs one.
#pragma once

namespace digitlab {

// Gives the exit status. It is in the library, to share the templates that are compiled there.
int Main(int argc, char** argv);

}  // namespace digitlab
