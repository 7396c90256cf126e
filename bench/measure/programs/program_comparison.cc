#include "bench/measure/programs/program_comparison.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "bench/measure/programs/entrant.h"
#include "common/os/interrupt.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Loose, since a slow program is what a comparison is there to show.
constexpr Limits kComparisonLimits = {.seconds = 10, .memory_mb = 1024, .stack_mb = 64};

}  // namespace

absl::Status Admit(const Arena& arena, Entrant& entrant) {
  ASSIGN_OR_RETURN(BuiltSubmission program, arena.Enter(entrant.sources));
  if (!program.built.failure.empty()) entrant.failure = "CE: " + program.built.failure;
  entrant.program.emplace(std::move(program));
  return absl::OkStatus();
}

std::string FailureOn(const Problem& problem, const Test& test, const Outcome& outcome) {
  const std::string where = problem.batch
                                ? absl::StrFormat("%s, %s = %s", test.name, problem.size_name,
                                                  WithCommas(test.input.size()))
                                : "the secret " + SecretText(test.input);
  return absl::StrFormat("%s on %s: %s", VerdictName(outcome.verdict), where, outcome.reason);
}

absl::StatusOr<ProblemResults> ComparePrograms(const Problem& problem,
                                               const ComparisonRequest& request,
                                               const std::vector<std::string>& arguments,
                                               const std::filesystem::path& digitlab) {
  if (!request.sizes.empty() && request.sizes.back() > kMaxJudgedSize) {
    return BadInput("with a program, --size goes up to " + WithCommas(kMaxJudgedSize));
  }
  ASSIGN_OR_RETURN(const Homework homework, FindRunnableHomework(arguments));
  for (const std::string& line : SkippedLines(homework.skipped, false)) Note(line);
  // Before the guard, since Ctrl-C must still end a wait for standard input.
  std::optional<Test> given;
  if (!request.input_file.empty()) {
    ASSIGN_OR_RETURN(const std::vector<Test> tests, ReadTests(problem, request.input_file));
    if (tests.size() > 1) return BadInput("--input takes one secret, and the file has several");
    given = tests.front();
  }

  const InterruptGuard guard;
  Entrants entrants;
  for (const Submission& program : homework.programs) {
    const bool clash = std::ranges::count(problem.approaches, program.name, &Approach::name) > 0;
    entrants.push_back({.name = Printable((clash ? "./" : "") + program.name)});
    ASSIGN_OR_RETURN(entrants.back().sources, LoadSources(program));
  }
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Arena arena,
                   Arena::Make(problem, sandbox, kComparisonLimits, homework.programs));
  RETURN_IF_ERROR(ForEachInParallel(entrants.size(),
                                    [&](std::size_t at) { return Admit(arena, entrants[at]); }));
  ASSIGN_OR_RETURN(ProblemResults results,
                   problem.batch ? RacePrograms(problem, request, given, arena, entrants, digitlab)
                                 : PlayPrograms(problem, request, given, arena, entrants));
  for (const Entrant& entrant : entrants) {
    if (entrant.approach == nullptr) results.contenders.push_back({entrant.name, true});
  }
  return results;
}

}  // namespace digitlab
