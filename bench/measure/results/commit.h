#pragma once

namespace digitlab {

// As 1a2b3c4, or with edits to the measured code as 1a2b3c4+5d6e. Empty outside a git checkout.
// The build generates the definition.
const char* BuiltFromCommit();

}  // namespace digitlab
