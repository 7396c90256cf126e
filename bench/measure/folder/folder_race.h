// A problem folder's programs against each other, and against any guests: by their time or, in a
// game, by their queries.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/measure/folder/racer.h"
#include "bench/task/folder/problem_folder.h"

namespace digitlab {

struct RacePlan {
  std::vector<RaceEntry> entries;
  std::vector<Recipe> recipes;  // Each entry in C or C++ races by each.
  // With no sizes it races on the task's tests, and the one shape is only their name.
  std::vector<std::size_t> sizes;  // Ascending.
  // The first is swept. A batch race meets the others at the last size, and a game at every size.
  std::vector<std::string> shapes;
  std::uint64_t seed = 1;
  Pace pace = {.repetitions = 9, .seconds_each = 1};
  int games = 20;  // At each size.
  // If not 0, a program that has taken this long is spared the larger sizes.
  double slow_seconds = 1;
  bool count = false;  // Whether to add Valgrind's counts.
};

// A mistake enters as a guest.
RaceEntry EntryOf(const ProblemFolder& folder, const FolderProgram& program);

// The folder's approaches on every shape, with no sizes yet.
RacePlan UsualPlan(const ProblemFolder& folder);

// Round sizes that end at `largest`. None, if the folder has no shapes.
std::vector<std::size_t> UsualSizes(const ProblemFolder& folder, std::size_t largest,
                                    Effort effort = Effort::kQuick);

// A wrong guest is a row with a failure. A program that has dropped out has no row from there on.
absl::StatusOr<ProblemResults> RaceFolder(const ProblemFolder& folder, Task task,
                                          const Sandbox& sandbox, const RacePlan& plan);

}  // namespace digitlab
