// What all the programs of one sitting share: the sandbox, the limits and the empty baselines.
#pragma once

#include <vector>

#include "bench/judge/grading/trial.h"

namespace digitlab {

class Arena {
 public:
  // Weighs an empty program of each kind that `programs` will need.
  static absl::StatusOr<Arena> Make(const Problem& problem, const Sandbox& sandbox,
                                    const Limits& limits, const std::vector<Submission>& programs);

  const Limits& TestLimits() const { return limits_; }

  // Builds the sources, which must outlive the result. Check its built.failure before a trial.
  absl::StatusOr<BuiltSubmission> Enter(const Sources& sources,
                                        const BuildOptions& options = {}) const;

 private:
  Arena(const Problem& problem, const Sandbox& sandbox, const Limits& limits)
      : problem_(problem), sandbox_(sandbox), limits_(limits) {}

  const Problem& problem_;
  const Sandbox& sandbox_;
  Limits limits_;
  std::size_t empty_native_bytes_ = 0;
  std::size_t empty_python_bytes_ = 0;
};

// FindHomework, with the programs skipped whose language this machine lacks. Fails if none is left.
absl::StatusOr<Homework> FindRunnableHomework(const std::vector<std::string>& arguments);

// A sandbox; if it cannot confine, this says so on stderr.
absl::StatusOr<Sandbox> MakeSandboxOrWarn();

}  // namespace digitlab
