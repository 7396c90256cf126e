#include "bench/task/resource_limits.h"

#include "absl/strings/str_format.h"
#include "bench/run/sandbox/machine_notes.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

absl::Status Override(const std::string& flag, std::optional<double> given, double low, double high,
                      double& limit) {
  if (given && (*given < low || *given > high)) {
    return BadInput(absl::StrFormat("%s runs from %g to %g, not %g", flag, low, high, *given));
  }
  limit = given.value_or(limit);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Limits> ChooseLimits(const Problem& problem, const LimitFlags& flags) {
  Limits limits;
  if (flags.preset == "original") {
    const auto& original = problem.original_limits;
    if (original.seconds > 0) limits.seconds = original.seconds;
    if (original.memory_mb > 0) limits.memory_mb = original.memory_mb;
    if (original.stack_mb > 0) limits.stack_mb = original.stack_mb;
    if (original.seconds == 0) {
      Note("The original limits of " + problem.name + " are not known: using the classroom ones.");
    }
  } else if (!flags.preset.empty() && flags.preset != "classroom") {
    return BadInput("there are no limits called '" + Printable(flags.preset) +
                    "'; choose from classroom, original");
  }
  return OverrideLimits(limits, flags);
}

absl::StatusOr<Limits> OverrideLimits(Limits limits, const LimitFlags& flags) {
  RETURN_IF_ERROR(Override("--time", flags.seconds, 0.01, 600, limits.seconds));
  RETURN_IF_ERROR(Override("--memory", flags.memory_mb, 1, 65536, limits.memory_mb));
  RETURN_IF_ERROR(Override("--stack", flags.stack_mb, 0.25, 4096, limits.stack_mb));
  if (const auto most = MostStackBytes(); limits.stack_mb * kMegabyte > most) {
    return EnvironmentFailure("this shell allows only " + FormatBytes(most) +
                              " of stack (ulimit -Hs): give a smaller --stack");
  }
  return limits;
}

std::string DescribeLimits(const Limits& limits) {
  return absl::StrFormat("%g s of CPU, %g MB of memory and %g MB of stack", limits.seconds,
                         limits.memory_mb, limits.stack_mb);
}

std::string FlagsFor(const Limits& limits, const Limits& usual) {
  const auto flag = [](const char* name, double value, double unflagged) {
    return value == unflagged ? "" : absl::StrFormat(" %s %g", name, value);
  };
  return flag("--time", limits.seconds, usual.seconds) +
         flag("--memory", limits.memory_mb, usual.memory_mb) +
         flag("--stack", limits.stack_mb, usual.stack_mb);
}

}  // namespace digitlab
