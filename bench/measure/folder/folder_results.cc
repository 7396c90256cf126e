#include "bench/measure/folder/folder_results.h"

#include "bench/measure/folder/folder_race.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/results/results_check.h"
#include "common/os/terminal.h"

namespace digitlab {

absl::StatusOr<Results> MeasureFolder(const ProblemFolder& folder, const Task& task,
                                      const Sandbox& sandbox, Effort effort) {
  RacePlan plan = UsualPlan(folder, folder.MaxSize());
  if (plan.entries.size() > kMaxListed) {
    Note("note: a results file holds " + std::to_string(kMaxListed) +
         " approaches, so only the first of them race; compare takes them all");
    plan.entries.resize(kMaxListed);
  }
  const auto choose_sizes = [&](std::size_t most) {
    if (!plan.sizes.empty()) plan.sizes = SizeLadder(folder.MaxSize(), most);
  };
  if (effort == Effort::kSmoke) {
    choose_sizes(3);
    plan.pace = {};
    plan.games = 2;
    plan.slow_seconds = 0.01;
  } else if (effort == Effort::kFull) {
    choose_sizes(folder.interactive ? 16 : 32);
    plan.pace = {.repetitions = 21, .min_repetitions = 3, .seconds_each = 3};
    plan.games = 100;
    plan.slow_seconds = 3;
  }
  ASSIGN_OR_RETURN(const ProblemResults problem, RaceFolder(folder, task, sandbox, plan));
  return Results{effort, MachineOf(problem), {problem}};
}

}  // namespace digitlab
