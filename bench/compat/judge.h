#pragma once

#include "bench/compat/judgement.h"
#include "bench/judge/judging.h"

namespace digitlab {

inline absl::StatusOr<Judgement> JudgeContestant(const Arena& arena, const TestPlan& plan,
                                                 Contestant& contestant) {
  return JudgeBuilt(arena, plan, contestant);
}

}  // namespace digitlab
