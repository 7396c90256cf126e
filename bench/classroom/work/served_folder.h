// A problem folder as it was when the server started, and the tests that were made from it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "bench/run/sandbox/sandbox.h"
#include "bench/task/folder/problem_folder.h"

namespace digitlab::classroom {

// Any thread may use it.
class ServedFolder {
 public:
  // Copies the folder into `scratch`, so that the teacher may edit or delete their own. The sandbox
  // must outlive the result.
  static absl::StatusOr<std::shared_ptr<ServedFolder>> Copy(ProblemFolder folder,
                                                            const std::filesystem::path& scratch,
                                                            const Sandbox& sandbox);

  // Its paths lead to the copy.
  const ProblemFolder& Contents() const { return folder_; }

  // With the folder's own limits, and tests up to `size`, or its own if that is 0. The first call
  // for a size takes seconds.
  absl::StatusOr<const Task*> TaskUpTo(std::size_t size);

  // The same, but naming the teacher's folder and not the copy.
  absl::Status Retold(const absl::Status& status) const;

  // It changes with anything that the curves depend on.
  std::string Edition() const;

 private:
  ServedFolder(ProblemFolder folder, const Sandbox& sandbox)
      : folder_(std::move(folder)), sandbox_(sandbox) {}
  std::optional<absl::StatusOr<const Task*>> Made(std::size_t size);

  ProblemFolder folder_;
  const Sandbox& sandbox_;
  std::mutex making_;  // Apart, so that the tasks that are made can be had meanwhile.
  std::mutex keeping_;
  std::map<std::size_t, absl::StatusOr<Task>> tasks_;  // By size, with the folder's faults.
};

}  // namespace digitlab::classroom
