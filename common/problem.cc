#include "common/problem.h"

#include <utility>

#include "absl/strings/str_format.h"
#include "common/os/parallel.h"
#include "common/text/names.h"
#include "common/text/text_format.h"

namespace digitlab {

absl::StatusOr<const Approach*> FindApproach(const Problem& problem, const std::string& name) {
  return FindNamed(problem.approaches, name, problem.name + " approach");
}

absl::StatusOr<const Shape*> FindShape(const Problem& problem, const std::string& name) {
  if (name.empty()) return &problem.shapes.front();
  return FindNamed(problem.shapes, name, problem.name + " shape");
}

const Approach& BestApproach(const Problem& problem, std::size_t size, bool numbers_only) {
  const Approach* best = nullptr;
  for (const Approach& approach : problem.approaches) {
    if (approach.best_from > size || approach.max_size < size) continue;
    if (numbers_only && approach.code.plain.solve_text != nullptr) continue;
    if (best == nullptr || approach.best_from >= best->best_from) best = &approach;
  }
  return best != nullptr ? *best : problem.approaches.back();
}

std::vector<std::string> FileStems(const Problem& problem) {
  if (problem.name == problem.original_name) return {problem.name};
  return {problem.original_name, problem.name};
}

int ThreadsUsed(const Approach& approach) { return approach.threaded ? Threads() : 1; }

absl::Status CheckSize(const Problem& problem, const Approach& approach, std::size_t size) {
  if (size <= approach.max_size) return absl::OkStatus();
  return BadInput(absl::StrFormat("%s is meant for %s up to %s, not %s; %s handles that size",
                                  approach.name, problem.size_name, WithCommas(approach.max_size),
                                  WithCommas(size), BestApproach(problem, size).name));
}

std::size_t LargestSize(const Problem& problem, std::size_t allowed) {
  return problem.batch ? allowed : problem.max_size;
}

absl::Status CheckSizeFlag(const Problem& problem, std::size_t size) {
  const auto [low, high] =
      problem.batch ? std::pair(problem.batch->relaxed.min_count, problem.batch->relaxed.max_count)
                    : std::pair(problem.min_size, problem.max_size);
  if (size >= low && size <= high) return absl::OkStatus();
  return BadInput(absl::StrFormat("--size for %s runs from %d to %s, not %s", problem.name, low,
                                  WithCommas(high), WithCommas(size)));
}

Numbers Generate(const Shape& shape, std::size_t size, std::uint64_t seed) {
  Random random(seed);
  return shape.make(size, random);
}

}  // namespace digitlab
