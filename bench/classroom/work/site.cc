#include "bench/classroom/work/site.h"

#include <chrono>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_join.h"
#include "bench/classroom/work/child.h"
#include "common/os/files.h"

namespace digitlab::classroom {

absl::StatusOr<std::optional<std::filesystem::path>> Site::Folder(
    const std::set<std::string>& held_back) {
  const std::scoped_lock lock(mutex_);
  std::shared_future<Edition>& edition = editions_[held_back];
  if (!edition.valid()) {
    const std::filesystem::path folder = scratch_ / std::to_string(++begun_);
    edition = std::async(std::launch::async, &Site::Build, this, held_back, folder);
  }
  if (edition.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
  const Edition built = edition.get();
  if (built.ok()) return *built;
  editions_.erase(held_back);  // The next to ask tries again.
  return built.status();
}

Site::Edition Site::Build(const std::set<std::string>& held_back,
                          const std::filesystem::path& folder) {
  ++building_;
  const absl::Cleanup done = [this] { --building_; };
  std::vector<std::string> words = {"report", "--student", "--no-measure", "--out", "site"};
  if (!held_back.empty()) words.insert(words.end(), {"--hold-back", absl::StrJoin(held_back, ",")});
  absl::Status status = PrepareFolder(folder);
  if (status.ok()) status = RunDigitlab(words, folder, 600).status();
  std::error_code error;
  // A report that falls short of something may still have made the site.
  if ((status.ok() || absl::IsUnavailable(status)) && exists(folder / "site/index.html", error))
    return folder / "site";
  return EnvironmentFailure("the write-ups cannot be built: " +
                            (status.ok() ? "MkDocs is missing" : Message(status)));
}

}  // namespace digitlab::classroom
