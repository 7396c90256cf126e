// How every problem is scored: by ranges of size, each won whole.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/problem.h"

namespace digitlab {

// From small to large, worth 100 in all. A `size` beyond the statement adds subtasks, and one
// within it leaves the larger ones out. A game is then played at that size alone.
std::vector<Subtask> SubtasksOf(const Problem& problem,
                                std::optional<std::size_t> size = std::nullopt);

struct SizeResult {
  std::size_t size = 0;
  bool won = false;
};

// All of a subtask's points, for a test at its largest size and no loss at any of its sizes; or 0.
int PointsEarned(const Subtask& subtask, const std::vector<SizeResult>& results);

// Such as "101 to 1,000".
std::string SizesOf(const Subtask& subtask);

// For a statement, in Markdown: the rule, and the table of subtasks.
std::string ScoringText(const Problem& problem, std::optional<std::size_t> size = std::nullopt);

}  // namespace digitlab
