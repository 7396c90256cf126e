// The pages and the write-ups, which need no code.
#include <algorithm>

#include "approaches/problems.h"
#include "bench/classroom/routes/routes.h"
#include "common/os/embedded.h"
#include "common/os/files.h"

namespace digitlab::classroom {
namespace {

absl::StatusOr<Reply> AssetReply(const std::string& name) {
  const absl::StatusOr<std::string> text = EmbeddedFile("bench/classroom/assets/" + name);
  if (!text.ok()) return absl::NotFoundError("there is no such file");
  if (!name.ends_with(".html")) return Reply{*text, ContentType(name)};
  return Reply{*EmbeddedFile("bench/classroom/assets/head.html") + *text, ContentType(name)};
}

}  // namespace

absl::StatusOr<Reply> GetPage(const Call& call) {
  const std::string& path = call.request.path;
  return AssetReply((path == "/" ? "student" : path.substr(1)) + ".html");
}

absl::StatusOr<Reply> GetAsset(const Call& call) { return AssetReply(call.rest); }

absl::StatusOr<Reply> GetSite(const Call& call) {
  absl::Status missing = absl::NotFoundError("there is no such page in the write-ups");
  const std::filesystem::path name =
      call.rest.empty() || call.rest.ends_with('/') ? call.rest + "index.html" : call.rest;
  if (name.is_absolute() || std::ranges::count(name, "..") > 0 ||
      call.rest.find('\0') != std::string::npos) {
    return missing;
  }
  Round round = call.room.store.CurrentRound();
  std::erase_if(round.held_back, [](const std::string& held) { return !FindProblem(held).ok(); });
  ASSIGN_OR_RETURN(const auto folder, call.room.site.Folder(round.held_back));
  if (!folder) return AssetReply("building.html");
  absl::StatusOr<std::string> text = ReadFile(*folder / name, kMaxServedFileBytes);
  if (!text.ok()) return missing;
  if (name.extension() == ".html")
    *text += R"(<script type="module" src="/assets/site.js"></script>)";
  return Reply{.body = *text, .type = ContentType(name), .policy = kInlinePolicy};
}

}  // namespace digitlab::classroom
