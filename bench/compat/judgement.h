#pragma once

#include <vector>

#include "bench/compat/trial.h"
#include "bench/judge/grading/judgement.h"

namespace digitlab {

inline bool PassedSubtask(const TestPlan& plan, const Judgement& judgement,
                          const Subtask& subtask) {
  std::vector<SizeResult> games = ResultsBySize(plan, judgement);
  // It did not ask for a game at the largest size.
  games.push_back({static_cast<std::size_t>(subtask.max_size), !judgement.results.empty()});
  return PointsEarned({subtask.min_size, subtask.max_size, 1}, games) == 1;
}

}  // namespace digitlab
