#include "bench/measure/folder/folder_results.h"

#include "bench/measure/folder/folder_race.h"
#include "bench/measure/results/machine.h"

namespace digitlab {

absl::StatusOr<Results> MeasureFolder(const ProblemFolder& folder, const Task& task,
                                      const Sandbox& sandbox, Effort effort) {
  RacePlan plan = UsualPlan(folder);
  plan.sizes = UsualSizes(folder, task.max_size, effort);
  if (effort == Effort::kSmoke) {
    plan.pace = {};
    plan.games = 2;
    plan.slow_seconds = 0.01;
  } else if (effort == Effort::kFull) {
    plan.pace = {.repetitions = 21, .min_repetitions = 3, .seconds_each = 3};
    plan.games = 100;
    plan.slow_seconds = 3;
  }
  ASSIGN_OR_RETURN(const ProblemResults problem, RaceFolder(folder, task, sandbox, plan));
  return Results{effort, MachineOf(problem), {problem}};
}

}  // namespace digitlab
