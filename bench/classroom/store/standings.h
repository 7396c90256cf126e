// Which attempt counts for each student, and in what place.
#pragma once

#include "bench/classroom/store/store.h"

namespace digitlab::classroom {

// Each student's best attempt, or the latest of equals, as `judge` would rank them. These are rows
// of JudgedAttempts(), with `place` added, and with the alias as `name` if that is asked for.
absl::StatusOr<std::vector<Json>> BestAttempts(const Store& store, const std::string& problem,
                                               bool aliases = false, Id only_student = kEveryone);

}  // namespace digitlab::classroom
