// What the teacher has chosen.
#pragma once

#include <compare>
#include <cstddef>
#include <set>
#include <string>

#include "bench/classroom/json.h"

namespace digitlab::classroom {

// What a submission is judged under. Each keeps those of the moment when it was handed in.
struct Terms {
  double seconds = 1;
  double memory_mb = 64;
  double stack_mb = 8;
  std::size_t size = 0;  // The largest test; 0 for the statement's limit.

  auto operator<=>(const Terms&) const = default;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Terms, seconds, memory_mb, stack_mb, size)

struct Round {
  std::string problem;  // Empty for any.
  Terms terms;
  bool open = true;
  bool joining = true;
  bool aliases = false;
  bool hold_back = false;
  // Each problem that the round has been about since `hold_back` was turned on. The students may
  // not see our solutions to these.
  std::set<std::string> held_back;
  // The keys of `terms` that the teacher has set since choosing the problem.
  std::set<std::string> changed_limits;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Round, problem, terms, open, joining, aliases,
                                                hold_back, held_back, changed_limits)

}  // namespace digitlab::classroom
