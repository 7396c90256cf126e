#include "bench/measure/results/blank_results.h"

#include "common/subtasks.h"

namespace digitlab {

ProblemResults BlankResults(const Problem& problem) {
  ProblemResults results{problem.name, problem.size_name, problem.max_size};
  for (const Shape& shape : problem.shapes) results.shapes.push_back(shape.name);
  for (const Approach& approach : problem.approaches) {
    results.ladder.push_back({.name = approach.name, .core = approach.core, .cost = approach.cost});
  }
  if (problem.batch) {
    results.batch = {.baseline = problem.batch->baseline, .targets = problem.batch->targets};
    const std::size_t megabytes = problem.original_limits.memory_mb;
    if (megabytes > 0) results.batch->memory_limit_bytes = megabytes << 20U;
    return results;
  }
  const InteractiveRules& rules = *problem.interactive;
  GameResults& games = results.interactive.emplace();
  games.query_limit = rules.query_limit;
  for (const Subtask& subtask : SubtasksOf(problem)) games.max_points += subtask.points;
  for (std::size_t size = 1; rules.lower_bound != nullptr && size <= problem.max_size; ++size) {
    games.lower_bounds.push_back(rules.lower_bound(static_cast<int>(size)));
  }
  return results;
}

}  // namespace digitlab
