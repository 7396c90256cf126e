// The frames of one or two approaches at work on one input, recorded from the real code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/io/secret_reader.h"
#include "common/problem.h"

namespace digitlab {

struct Walkthrough {
  const Approach* approach = nullptr;
  std::vector<Frame> frames;  // Never empty.
  bool failed = false;        // If so, the last frame says why.

  std::int64_t Work() const { return frames.back().work; }
  // Ends it with a step that says why, or puts a better caption on that step.
  void Fail(const std::string& caption);
  // Past its end, a walkthrough stays on its last frame while its rival goes on.
  const Frame& At(std::size_t step) const;
};

struct Explanation {
  const Problem* problem = nullptr;
  Numbers input;
  std::vector<Walkthrough> sides;
  std::string conclusion = {};  // For the last step; see Conclude().

  std::size_t Steps() const;
  std::string Title() const;                  // bosumflat: pairs against sort-fenwick
  std::string InputLine() const;              // Secret: 36
  std::string Work(std::int64_t work) const;  // 12 operations
};

// More than anybody steps through, and a page that still opens at once.
inline constexpr std::size_t kMaxFrames = 2000;

// One approach, or two. They must outlive the result.
absl::StatusOr<Explanation> ExplainApproaches(const Problem& problem,
                                              const std::vector<const Approach*>& approaches,
                                              const Numbers& input);

// The same by name. A secret is one digit a number.
absl::StatusOr<Explanation> Explain(const Problem& problem, const std::vector<std::string>& names,
                                    const Numbers& input);

absl::Status CheckDrawnSize(const Problem& problem, std::size_t size);

}  // namespace digitlab
