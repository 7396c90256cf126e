#include "bench/judge/grading/arena.h"

#include <algorithm>

#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

absl::StatusOr<std::size_t> WeighEmpty(const Sandbox& sandbox, Language language) {
  const Sources empty =
      OneSource(language, language == Language::kPython ? "" : "int main() { return 0; }");
  ASSIGN_OR_RETURN(const Built built, Build(sandbox, empty));
  const std::string what = std::string("an empty ") + LanguageName(language) + " program";
  if (!built.failure.empty()) {
    return EnvironmentFailure("even " + what + " does not compile here:\n" + built.log);
  }
  ASSIGN_OR_RETURN(const RunResult run,
                   RunProgram(sandbox, built.home, {built.command, built.environment, {}}));
  if (!run.Succeeded()) return EnvironmentFailure("even " + what + " fails here:\n" + run.errors);
  return run.peak_bytes;
}

}  // namespace

absl::StatusOr<Arena> Arena::Make(const Problem& problem, const Sandbox& sandbox,
                                  const Limits& limits, const std::vector<Submission>& programs) {
  Arena arena(problem, sandbox, limits);
  const auto python = std::ranges::count(programs, Language::kPython, &Submission::language);
  if (python > 0) {
    ASSIGN_OR_RETURN(arena.empty_python_bytes_, WeighEmpty(sandbox, Language::kPython));
  }
  // An executable needs no compiler, and is then weighed whole.
  if (python < std::ssize(programs) && CheckToolFor(Language::kC).ok()) {
    ASSIGN_OR_RETURN(arena.empty_native_bytes_, WeighEmpty(sandbox, Language::kC));
  }
  return arena;
}

absl::StatusOr<BuiltSubmission> Arena::Enter(const Sources& sources,
                                             const BuildOptions& options) const {
  ASSIGN_OR_RETURN(Built built, Build(sandbox_, sources, options));
  const bool python = sources.language == Language::kPython;
  return BuiltSubmission{problem_, sandbox_,
                         sources,  std::move(built),
                         limits_,  python ? empty_python_bytes_ : empty_native_bytes_};
}

absl::StatusOr<Homework> FindRunnableHomework(const std::vector<std::string>& arguments,
                                              const std::optional<Marking>& marking) {
  ASSIGN_OR_RETURN(Homework homework, FindHomework(arguments, marking));
  for (const Submission& program : homework.programs) {
    RETURN_IF_ERROR(CheckToolFor(program.language));
  }
  if (!homework.programs.empty() || (marking && !homework.absent.empty())) return homework;
  for (const std::string& line : SkippedLines(homework.skipped, false)) Note(line);
  return BadInput("found no program: give C, C++, Pascal or Python source, or a Linux executable");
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
