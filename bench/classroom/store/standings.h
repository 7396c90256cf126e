// Which attempt counts for each student, and in what place.
#pragma once

#include "bench/classroom/store/store.h"

namespace digitlab::classroom {

struct BestAttempt : Attempt {
  std::size_t place = 0;
};

// Each student's best attempt, or the fastest of equals, as `judge` would rank them. Those that tie
// are in the order of the names that are shown.
absl::StatusOr<std::vector<BestAttempt>> BestAttempts(const Store& store,
                                                      const std::string& problem,
                                                      bool aliases = false,
                                                      Id only_student = kEveryone);

std::vector<Attempt> WithCurves(const std::vector<BestAttempt>& best, CurveScope scope);

// Whether their curves were all measured in one heat.
bool InTurns(const std::vector<Attempt>& timed);

}  // namespace digitlab::classroom
