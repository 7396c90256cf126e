#include "bench/judge/grading/arena.h"

#include <algorithm>

namespace digitlab {
namespace {

absl::StatusOr<std::size_t> WeighEmpty(const Sandbox& sandbox, Language language) {
  const Sources empty =
      OurSource(language, language == Language::kPython ? "" : "int main() { return 0; }");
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

std::string WhyNotAllowed(const Task& task, const Sources& sources) {
  if (!task.languages.empty() && std::ranges::count(task.languages, sources.language) == 0)
    return std::string("this problem takes no program in ") + LanguageName(sources.language);
  double bytes = 0;
  for (const SourceText& file : sources.files) bytes += static_cast<double>(file.text.size());
  const double most = 1024 * task.limits.code_kb.value_or(bytes);
  return bytes > most ? "its source is longer than the limit of " + FormatBytes(most) : "";
}

}  // namespace

absl::StatusOr<Arena> Arena::Make(Task& task, const Sandbox& sandbox,
                                  const std::vector<Language>& languages) {
  Arena arena(task, sandbox);
  const auto python = std::ranges::count(languages, Language::kPython);
  if (python > 0) {
    ASSIGN_OR_RETURN(arena.empty_python_bytes_, WeighEmpty(sandbox, Language::kPython));
  }
  // An executable needs no compiler, and is then weighed whole.
  if (python < std::ssize(languages) && CheckToolFor(Language::kC).ok()) {
    ASSIGN_OR_RETURN(arena.empty_native_bytes_, WeighEmpty(sandbox, Language::kC));
  }
  if (task.reference) {
    ASSIGN_OR_RETURN(BuiltSubmission program, arena.Enter(task.reference->sources));
    ASSIGN_OR_RETURN(arena.reference_, ReferenceProgram::Answering(task.plan, std::move(program)));
  }
  return arena;
}

absl::StatusOr<BuiltSubmission> Arena::Enter(const Sources& sources, BuildOptions options) const {
  options.cpu_seconds = task_.limits.compiler_seconds.value_or(options.cpu_seconds);
  if (task_.included.contains(sources.language))
    options.included = task_.included.at(sources.language);
  ASSIGN_OR_RETURN(Built built, Build(sandbox_, sources, options));
  if (const std::string why = WhyNotAllowed(task_, sources); !why.empty()) built.failure = why;
  const bool python = sources.language == Language::kPython;
  return BuiltSubmission{task_,        sandbox_,
                         sources,      std::move(built),
                         task_.limits, python ? empty_python_bytes_ : empty_native_bytes_};
}

}  // namespace digitlab
