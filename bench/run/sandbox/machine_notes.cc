#include "bench/run/sandbox/machine_notes.h"

#include <sys/resource.h>

#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {

double MostStackBytes() {
  rlimit stack = {};
  getrlimit(RLIMIT_STACK, &stack);
  return static_cast<double>(stack.rlim_max);
}

absl::StatusOr<Sandbox> MakeSandboxOrWarn() {
  ASSIGN_OR_RETURN(Sandbox sandbox, Sandbox::Make());
  if (!sandbox.Confined()) {
    Note("WARNING: " + sandbox.WhyUnconfined() +
         ".\nThe programs will run unconfined, with no sandbox: they can read and change your "
         "files, and use the network.");
  }
  if (const auto most = MostStackBytes(); most < 64 * kMegabyte) {
    Note("note: this shell allows only " + FormatBytes(most) +
         " of stack (ulimit -Hs), so no program or compiler gets more.");
  }
  return sandbox;
}

}  // namespace digitlab
