#include "bench/classroom/work/site.h"

#include <chrono>

#include "absl/cleanup/cleanup.h"
#include "bench/classroom/work/child.h"
#include "common/model/extend.h"
#include "common/os/files.h"

namespace digitlab::classroom {

absl::StatusOr<std::optional<std::filesystem::path>> Site::Folder(const std::string& held_back) {
  const std::filesystem::path folder = scratch_ / ("without-" + held_back);
  const std::scoped_lock lock(mutex_);
  std::shared_future<absl::Status>& edition = editions_[held_back];
  if (!edition.valid())
    edition = std::async(std::launch::async, &Site::Build, this, held_back, folder);
  if (edition.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
  absl::Status status = edition.get();
  if (status.ok()) return folder / "site";
  editions_.erase(held_back);  // The next to ask tries again.
  return status;
}

absl::Status Site::Build(const std::string& held_back, const std::filesystem::path& folder) {
  ++building_;
  const absl::Cleanup done = [this] { --building_; };
  RETURN_IF_ERROR(PrepareFolder(folder));
  std::vector<std::string> words = {"report", "--student", "--no-measure", "--out", "site"};
  if (!held_back.empty()) Extend(words, {"--hold-back", held_back});
  ASSIGN_OR_RETURN(const ProcessResult result, RunDigitlab(words, folder, 600));
  if (std::error_code error; exists(folder / "site/index.html", error)) return absl::OkStatus();
  return EnvironmentFailure("the write-ups cannot be built: " +
                            (result.exit_status == 0 ? "MkDocs is missing" : ComplaintOf(result)));
}

}  // namespace digitlab::classroom
