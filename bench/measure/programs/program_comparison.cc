#include "bench/measure/programs/program_comparison.h"

#include <algorithm>
#include <optional>

#include "bench/judge/feedback/aliases.h"
#include "bench/measure/programs/whole_programs.h"
#include "common/model/sort_by.h"
#include "common/os/interrupt.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {

absl::StatusOr<ProblemResults> ComparePrograms(const Problem& problem,
                                               const ComparisonRequest& request,
                                               const std::vector<std::string>& arguments,
                                               const std::filesystem::path& digitlab) {
  if (!request.sizes.empty() && request.sizes.back() > kMaxJudgedSize) {
    return BadInput("with a program, --size goes up to " + WithCommas(kMaxJudgedSize));
  }
  // Before the guard, since Ctrl-C must still end a wait for standard input.
  ComparisonRequest ready = request;
  if (!request.input_file.empty()) {
    ASSIGN_OR_RETURN(const std::vector<Test> tests, ReadTests(problem, request.input_file));
    if (tests.size() > 1) return BadInput("--input takes one secret, and the file has several");
    ready.given = tests.front().input;
    ready.sizes = {ready.given.size()};
  }

  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const Homework homework, FindRunnableHomework(arguments));
  for (const std::string& line : SkippedLines(homework.skipped, request.anonymous)) Note(line);
  const std::size_t count = homework.programs.size();
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Arena arena,
                   Arena::Make(problem, sandbox, kComparisonLimits, homework.programs));
  const std::vector<std::string> names = PublicNames(homework.programs, request.anonymous);
  std::vector<Sources> sources(count);
  std::vector<std::optional<BuiltSubmission>> built(count);
  std::vector<NamedSubmission> submissions(count);
  RETURN_IF_ERROR(ForEachInParallel(count, [&](std::size_t at) -> absl::Status {
    const std::string& name = names[at];
    const bool clash = std::ranges::count(problem.approaches, name, &Approach::name) > 0;
    ASSIGN_OR_RETURN(sources[at], LoadSources(homework.programs[at]));
    ASSIGN_OR_RETURN(BuiltSubmission program, arena.Enter(sources[at]));
    const std::string why = program.built.failure.empty() ? "" : "CE: " + program.built.failure;
    submissions[at] = {(clash ? "./" : "") + name, &built[at].emplace(std::move(program)), why};
    return absl::OkStatus();
  }));
  // Aliases, in the order of the real names, would give those away.
  if (request.anonymous) SortBy(submissions, &NamedSubmission::name);
  ASSIGN_OR_RETURN(ProblemResults results,
                   problem.batch ? TimeWholePrograms(problem, ready, arena, submissions, digitlab)
                                 : PlayWholePrograms(problem, ready, arena, submissions));
  for (const NamedSubmission& each : submissions) results.contenders.push_back({each.name, true});
  return results;
}

}  // namespace digitlab
