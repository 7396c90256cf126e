#include "bench/measure/sweep/measure.h"

#include "bench/measure/results/blank_results.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/sweep/batch_steps.h"
#include "bench/measure/sweep/game_steps.h"
#include "common/os/terminal.h"

namespace digitlab {

absl::StatusOr<Results> Measure(const std::vector<const Problem*>& problems, Effort effort) {
  WarnIfUnoptimised();
  NoteIfCompilerUnused(CompilerCommand());
  const Budget budget = BudgetFor(effort);
  Results results{effort, ThisMachine()};
  for (const Problem* problem : problems) {
    ProblemResults& found = results.problems.emplace_back(BlankResults(*problem));
    const std::vector<Step> steps = problem->batch
                                        ? BatchSteps(*problem, budget, *found.batch)
                                        : GameSteps(*problem, budget, *found.interactive);
    Progress progress(problem->name, steps.size());
    for (const Step& step : steps) {
      progress.Step(step.what);
      RETURN_IF_ERROR(step.run());
    }
  }
  return results;
}

}  // namespace digitlab
