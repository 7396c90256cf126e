// The student edition of the site, which `digitlab report` builds when somebody first asks for it.
#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "common/model/status.h"

namespace digitlab::classroom {

// Any thread may use it.
class Site {
 public:
  explicit Site(std::filesystem::path scratch) : scratch_(std::move(scratch)) {}

  // The folder of the edition without the solutions to these problems; none while it is being
  // built.
  absl::StatusOr<std::optional<std::filesystem::path>> Folder(
      const std::set<std::string>& held_back);

  bool Building() const { return building_ > 0; }

 private:
  using Edition = absl::StatusOr<std::filesystem::path>;

  Edition Build(const std::set<std::string>& held_back, const std::filesystem::path& folder);

  std::filesystem::path scratch_;
  std::atomic<int> building_ = 0;
  std::mutex mutex_;
  int begun_ = 0;
  // Last, since its end waits for the builds, which use the rest.
  std::map<std::set<std::string>, std::shared_future<Edition>> editions_;
};

}  // namespace digitlab::classroom
