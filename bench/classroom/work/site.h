// The student edition of the site, which `digitlab report` builds when somebody first asks for it.
#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "common/model/status.h"

namespace digitlab::classroom {

// Any thread may use it.
class Site {
 public:
  explicit Site(std::filesystem::path scratch) : scratch_(std::move(scratch)) {}

  // The folder of the edition without the solutions to these problems, which have commas between
  // them; none while it is being built.
  absl::StatusOr<std::optional<std::filesystem::path>> Folder(const std::string& held_back);

  bool Building() const { return building_ > 0; }

 private:
  absl::Status Build(const std::string& held_back, const std::filesystem::path& folder);

  std::filesystem::path scratch_;
  std::atomic<int> building_ = 0;
  std::mutex mutex_;
  std::map<std::string, std::shared_future<absl::Status>> editions_;
};

}  // namespace digitlab::classroom
