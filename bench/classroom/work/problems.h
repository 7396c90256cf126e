// The problems of a class: the teacher's folders, ours, and the lessons' variants.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "bench/classroom/store/round.h"
#include "bench/classroom/work/served_folder.h"
#include "common/problem.h"
#include "common/wording.h"

namespace digitlab::classroom {

struct ServedApproach {
  std::string name;
  std::string idea;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ServedApproach, name, idea)

struct ServedProblem {
  std::string name;
  std::string summary;
  bool interactive = false;
  std::string size_name;
  std::size_t min_size = 1;
  std::size_t max_size = 0;  // Where its tests and its curves end; 0 if it has no sizes.
  Terms terms;               // Until the teacher changes them.
  std::vector<ServedApproach> approaches;

  // At most one of these is set.
  const Problem* built_in = nullptr;  // One of ours, or a variant.
  std::shared_ptr<ServedFolder> folder;

  // An earlier run served it, and only its attempts are left.
  bool Gone() const { return built_in == nullptr && folder == nullptr; }
};

// These three are for a problem that is not gone. A folder's first task of a size takes seconds.
absl::StatusOr<Task> TaskOf(const ServedProblem& problem, const Terms& terms);
absl::StatusOr<std::string> StatementOf(const ServedProblem& problem, const Terms& terms,
                                        const Wording& wording = English());
absl::StatusOr<std::string> StarterOf(const ServedProblem& problem, Language language);

// It does not change once the server listens.
class Problems {
 public:
  // Makes each folder's tests, which takes seconds. A fault in one is bad input.
  static absl::StatusOr<Problems> Make(const std::vector<std::string>& folders,
                                       const std::filesystem::path& scratch,
                                       const Sandbox& sandbox);

  // Those that it does not have are gone.
  void Remember(const std::vector<std::string>& names);

  // The folders first, and those that are gone last.
  const std::vector<ServedProblem>& All() const { return all_; }

  absl::StatusOr<const ServedProblem*> Find(const std::string& name) const;
  // Refuses one that is gone.
  absl::StatusOr<const ServedProblem*> FindServed(const std::string& name) const;

 private:
  std::vector<ServedProblem> all_;
};

}  // namespace digitlab::classroom
