#include "common/subtasks.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "common/text/table.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr int kFullScore = 100;
// So a method that is too slow for the largest size earns half at most.
constexpr int kPointsForTheLargest = 50;
constexpr int kPointsOnTheWayThere = 10;

// In proportion to their present points, and in multiples of `step`.
void ShareOutPoints(int total, int step, std::vector<Subtask>& subtasks) {
  int whole = 0;
  for (const Subtask& subtask : subtasks) whole += subtask.points;
  int passed = 0;
  int given = 0;
  for (Subtask& subtask : subtasks) {
    passed += subtask.points;
    subtask.points = total * passed / whole / step * step - given;
    given += subtask.points;
  }
}

// Of equal worth, one ending at each of these sizes.
std::vector<Subtask> EndingAt(const std::vector<std::size_t>& sizes, std::size_t start) {
  std::vector<Subtask> subtasks;
  for (const std::size_t size : sizes) {
    subtasks.push_back({start, size, 1});
    start = size + 1;
  }
  return subtasks;
}

void AddTheLargest(std::size_t size, std::vector<Subtask>& subtasks) {
  subtasks.push_back({subtasks.back().max_size + 1, size, kPointsForTheLargest});
}

void ReachBeyond(std::size_t size, std::vector<Subtask>& subtasks) {
  const std::size_t limit = subtasks.back().max_size;
  // Steps of four put a quadratic program's times 16 apart, so that few land near the time limit.
  std::vector<std::size_t> sizes;
  for (std::size_t step = size / 4; step > limit; step /= 4) sizes.insert(sizes.begin(), step);
  std::vector<Subtask> between = EndingAt(sizes, limit + 1);
  const int points_between = between.empty() ? 0 : kPointsOnTheWayThere;
  ShareOutPoints(points_between, 1, between);
  ShareOutPoints(kFullScore - kPointsForTheLargest - points_between, 1, subtasks);
  std::ranges::copy(between, std::back_inserter(subtasks));
  AddTheLargest(size, subtasks);
}

std::string SizeIn(const Wording& wording, std::size_t size) {
  return absl::StrReplaceAll(WithCommas(size), {{",", wording.thousands}});
}

}  // namespace

std::vector<Subtask> TenfoldSubtasks(std::size_t min_size, std::size_t max_size) {
  std::vector<std::size_t> sizes;
  for (std::size_t size = 10; 3 * size <= max_size; size *= 10) {
    if (size >= min_size) sizes.push_back(size);
  }
  if (sizes.empty()) return {{min_size, max_size, kFullScore}};
  std::vector<Subtask> subtasks = EndingAt(sizes, min_size);
  ShareOutPoints(kFullScore - kPointsForTheLargest, 5, subtasks);
  AddTheLargest(max_size, subtasks);
  return subtasks;
}

std::vector<Subtask> SubtasksUpTo(std::size_t size, std::vector<Subtask> subtasks) {
  if (size > subtasks.back().max_size) {
    ReachBeyond(size, subtasks);
  } else {
    std::erase_if(subtasks, [&](const Subtask& subtask) { return subtask.min_size > size; });
    subtasks.back().max_size = size;
    ShareOutPoints(kFullScore, 1, subtasks);
  }
  return subtasks;
}

std::vector<Subtask> SubtasksOf(const Problem& problem, std::optional<std::size_t> size) {
  if (size && problem.interactive) return {{*size, *size, kFullScore}};
  const std::vector<Subtask> subtasks = problem.subtasks.empty()
                                            ? TenfoldSubtasks(problem.min_size, problem.max_size)
                                            : problem.subtasks;
  return size ? SubtasksUpTo(*size, subtasks) : subtasks;
}

int PointsEarned(const Subtask& subtask, const std::vector<SizeResult>& results) {
  bool tried_largest = false;
  for (const auto [size, won] : results) {
    if (size < subtask.min_size || size > subtask.max_size) continue;
    if (!won) return 0;
    tried_largest |= size == subtask.max_size;
  }
  return tried_largest ? subtask.points : 0;
}

std::string SizesOf(const Subtask& subtask, const Wording& wording) {
  if (subtask.min_size == subtask.max_size) return SizeIn(wording, subtask.max_size);
  return SizeIn(wording, subtask.min_size) + wording.to + SizeIn(wording, subtask.max_size);
}

std::string SubtaskTable(const std::string& size_name, const std::vector<Subtask>& subtasks,
                         const Wording& wording) {
  Table table{{{size_name}, {wording.points, Align::kRight}}, {}};
  for (const Subtask& subtask : subtasks)
    table.rows.push_back({SizesOf(subtask, wording), std::to_string(subtask.points)});
  return MarkdownTable(table);
}

std::string ScoringText(const Problem& problem, std::optional<std::size_t> size,
                        const Wording& wording) {
  std::string rule = problem.interactive ? wording.rule_for_games : wording.rule_for_tests;
  if (problem.interactive && !size) {
    std::vector<std::string> secrets;
    for (const Sample& sample : problem.samples)
      secrets.push_back("`" + SecretText(sample.input) + "`");
    rule += absl::Substitute(wording.rule_for_sample_secrets, absl::StrJoin(secrets, ", "));
  }
  if (size > problem.max_size)
    rule += absl::Substitute(wording.beyond_the_limit, problem.size_name, SizeIn(wording, *size));
  return rule + "\n\n" + SubtaskTable(problem.size_name, SubtasksOf(problem, size), wording);
}

}  // namespace digitlab
