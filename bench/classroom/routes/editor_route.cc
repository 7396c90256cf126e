// CodeMirror, from the system's package, as one script and one style sheet.
#include "bench/classroom/routes/routes.h"
#include "bench/run/sandbox/tools.h"
#include "common/os/files.h"

namespace digitlab::classroom {
namespace {

const std::vector<std::string> kCodeMirrorStyles = {"lib/codemirror.css"};
const std::vector<std::string> kCodeMirrorScripts = {
    "lib/codemirror.js", "addon/edit/matchbrackets.js", "mode/clike/clike.js",
    "mode/pascal/pascal.js", "mode/python/python.js"};

std::filesystem::path CodeMirrorFolder() {
  const std::filesystem::path inside = "share/javascript/codemirror";
  const std::filesystem::path tools = ToolsPrefix();
  std::error_code unreadable;
  return !tools.empty() && exists(tools / inside, unreadable) ? tools / inside : "/usr" / inside;
}

}  // namespace

absl::StatusOr<Reply> GetCodeMirror(const Call& call) {
  const std::string& path = call.request.path;
  Reply reply{.type = ContentType(path)};
  for (const std::string& file : path.ends_with(".css") ? kCodeMirrorStyles : kCodeMirrorScripts) {
    const absl::StatusOr<std::string> text =
        ReadFile(CodeMirrorFolder() / file, kMaxServedFileBytes);
    if (!text.ok()) return absl::NotFoundError("the editor needs the package libjs-codemirror");
    reply.body += *text + "\n";
  }
  return reply;
}

}  // namespace digitlab::classroom
