// What all the programs of one sitting share: the task, the sandbox and the empty baselines.
#pragma once

#include <vector>

#include "bench/judge/grading/reference.h"
#include "bench/judge/grading/trial.h"

namespace digitlab {

class Arena {
 public:
  // Weighs an empty program for these languages. If the task has a reference, that gives its tests
  // their answers. The task and the sandbox must outlive the arena.
  static absl::StatusOr<Arena> Make(Task& task, const Sandbox& sandbox,
                                    const std::vector<Language>& languages);

  const Task& TheTask() const { return task_; }

  // Who answers the tests that are made later; null if they come with their answers.
  ReferenceProgram* Reference() const { return reference_.get(); }

  // Builds the sources, which must outlive the result. Check its built.failure before a trial.
  absl::StatusOr<BuiltSubmission> Enter(const Sources& sources, BuildOptions options = {}) const;

 private:
  Arena(const Task& task, const Sandbox& sandbox) : task_(task), sandbox_(sandbox) {}

  const Task& task_;
  const Sandbox& sandbox_;
  std::size_t empty_native_bytes_ = 0;
  std::size_t empty_python_bytes_ = 0;
  std::unique_ptr<ReferenceProgram> reference_;
};

}  // namespace digitlab
