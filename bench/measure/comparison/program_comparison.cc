#include "bench/measure/comparison/program_comparison.h"

#include <algorithm>
#include <utility>

#include "bench/measure/comparison/whole_programs.h"
#include "bench/measure/contenders/failure_text.h"
#include "bench/run/sandbox/machine_notes.h"
#include "bench/task/problem_task.h"
#include "bench/task/problem_tests.h"
#include "common/os/interrupt.h"
#include "common/os/parallel.h"
#include "common/text/text_format.h"

namespace digitlab {

absl::StatusOr<ProblemResults> ComparePrograms(const Problem& problem, const Contenders& rivals,
                                               const ComparisonRequest& request,
                                               std::vector<NamedSources> entered,
                                               const std::filesystem::path& digitlab) {
  if (!request.sizes.empty() && request.sizes.back() > kMaxJudgedSize) {
    return BadInput("with a program, --size goes up to " + WithCommas(kMaxJudgedSize));
  }
  // Before the guard, since Ctrl-C must still end a wait for standard input.
  Comparison comparison{problem, rivals, request};
  if (!request.input_file.empty()) {
    ASSIGN_OR_RETURN(const std::vector<Test> tests, ReadTests(problem, request.input_file));
    if (tests.size() > 1) return BadInput("--input takes one secret, and the file has several");
    comparison.given = InputNumbers(problem, tests.front());
    comparison.request.sizes = {comparison.given.size()};
  }
  const InterruptGuard guard;
  std::vector<Language> languages;
  languages.reserve(entered.size());
  for (const NamedSources& each : entered) languages.push_back(each.sources.language);
  ASSIGN_OR_RETURN(Task task, MakeTask(problem, {}, kComparisonLimits));
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Arena arena, Arena::Make(task, sandbox, languages));

  const std::vector<ListedApproach> listed = comparison.Blank().ladder;
  std::deque<WholeProgram> programs;
  for (auto& [name, sources] : entered) {
    const bool clash = std::ranges::count(listed, name, &ListedApproach::name) > 0;
    programs.emplace_back(Billing{{.name = (clash ? "./" : "") + name}, /*ours=*/false}, arena,
                          std::move(sources));
  }
  RETURN_IF_ERROR(ForEachInParallel(programs.size(), [&](std::size_t at) {
    programs[at].Build();
    return MachineFault({&programs[at]});
  }));
  ASSIGN_OR_RETURN(ProblemResults results,
                   task.game ? PlayWholePrograms(comparison, arena, programs)
                             : TimeWholePrograms(comparison, arena, programs, digitlab));
  for (const WholeProgram& program : programs)
    results.ladder.push_back({program.Name(), true, "", program.Checksum()});
  return results;
}

}  // namespace digitlab
