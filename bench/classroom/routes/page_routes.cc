// The pages and the write-ups, which need no code.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "approaches/problems.h"
#include "bench/classroom/routes/routes.h"
#include "common/os/files.h"
#include "common/text/secrets.h"

namespace digitlab::classroom {
namespace {

// A link sends no token, so the teacher's page leaves the site's key in a cookie. Its name varies.
bool HasSiteKey(const Call& call) {
  const std::vector<std::string> cookies = absl::StrSplit(call.request.cookies, ';');
  return std::ranges::any_of(cookies, [&](const std::string& cookie) {
    return SameSecret(cookie.substr(cookie.find('=') + 1), call.room.store.SiteKey());
  });
}

}  // namespace

absl::StatusOr<Reply> GetPage(const Call& call) {
  std::string name = call.request.path;
  std::erase(name, '/');
  return AssetReply((name.empty() ? "student" : name) + ".html");
}

absl::StatusOr<Reply> GetAsset(const Call& call) { return AssetReply(call.rest); }

// The links in a folder's page are relative to its slash.
absl::StatusOr<Reply> AddSlash(const Call& call) {
  return Reply{.type = ContentType(".html"), .status = 302, .location = call.request.path + "/"};
}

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
  const std::string held_back = absl::StrJoin(round.held_back, ", ");
  const bool teacher = HasSiteKey(call);
  if (teacher) round.held_back.clear();
  ASSIGN_OR_RETURN(const auto folder, call.room.site.Folder(round.held_back));
  if (!folder) return AssetReply("building.html");
  if (std::error_code absent; exists(*folder / name / "index.html", absent)) return AddSlash(call);
  absl::StatusOr<std::string> text = ReadFile(*folder / name, kMaxServedFileBytes);
  if (!text.ok()) {
    if (round.held_back.empty()) return missing;
    return absl::NotFoundError(Message(missing) +
                               ". The teacher is holding back the solutions to " + held_back);
  }
  if (name.extension() == ".html") {
    absl::StrAppend(&*text, R"(<script type="module" src="/assets/site.js" data-held-back=")",
                    teacher ? held_back : "", R"("></script>)");
  }
  return Reply{.body = *text, .type = ContentType(name), .policy = kInlinePolicy};
}

}  // namespace digitlab::classroom
