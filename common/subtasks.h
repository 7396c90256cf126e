// How every problem is scored: by ranges of size, each won whole.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/problem.h"
#include "common/wording.h"

namespace digitlab {

// From small to large, worth 100 in all. A `size` beyond the statement adds subtasks, and one
// within it leaves the larger ones out. A game is then played at that size alone.
std::vector<Subtask> SubtasksOf(const Problem& problem,
                                std::optional<std::size_t> size = std::nullopt);

// The two steps of that: one for each tenfold of size, and the change that a `size` makes.
std::vector<Subtask> TenfoldSubtasks(std::size_t min_size, std::size_t max_size);
std::vector<Subtask> SubtasksUpTo(std::size_t size, std::vector<Subtask> subtasks);

struct SizeResult {
  std::size_t size = 0;
  bool won = false;
};

// All of a subtask's points, for a test at its largest size and no loss at any of its sizes; or 0.
int PointsEarned(const Subtask& subtask, const std::vector<SizeResult>& results);

// Such as "101 to 1,000".
std::string SizesOf(const Subtask& subtask, const Wording& wording = English());

// In Markdown.
std::string SubtaskTable(const std::string& size_name, const std::vector<Subtask>& subtasks,
                         const Wording& wording = English());

// For a statement, in Markdown: the rule, and the table of subtasks.
std::string ScoringText(const Problem& problem, std::optional<std::size_t> size = std::nullopt,
                        const Wording& wording = English());

}  // namespace digitlab
