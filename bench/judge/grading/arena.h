// What all the programs of one sitting share: the sandbox, the limits and the empty baselines.
#pragma once

#include <vector>

#include "bench/judge/grading/trial.h"

namespace digitlab {

class ReferenceProgram;

class Arena {
 public:
  // Weighs an empty program of each kind that `programs` will need.
  static absl::StatusOr<Arena> Make(const Problem& problem, const Sandbox& sandbox,
                                    const Limits& limits, const std::vector<Submission>& programs);

  const Limits& TestLimits() const { return limits_; }

  // Who answers the inputs that shrinking makes; null if we do. It must outlive the judging.
  ReferenceProgram* Reference() const { return reference_; }
  void SetReference(ReferenceProgram* reference) { reference_ = reference; }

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
  ReferenceProgram* reference_ = nullptr;
};

// FindHomework, which fails if this machine lacks a language that it needs, or if there is no
// program. For `marking`, students who have none are enough.
absl::StatusOr<Homework> FindRunnableHomework(const std::vector<std::string>& arguments,
                                              const std::optional<Marking>& marking = std::nullopt);

// A sandbox. Where --unconfined has to be used, this says so on stderr.
absl::StatusOr<Sandbox> MakeSandboxOrWarn();

}  // namespace digitlab
