#include "bench/classroom/http/message.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"
#include "common/text/html_escape.h"

namespace digitlab::classroom {
namespace {

Reply ErrorPage(std::string message) {
  if (!message.ends_with('.')) message += '.';
  message[0] = absl::ascii_toupper(message[0]);
  Reply page = AssetReply("error.html").value();
  absl::StrReplaceAll({{"{message}", HtmlEscape(message)}}, &page.body);
  return page;
}

}  // namespace

Reply Refusal(const absl::Status& status, const std::string& path) {
  using Code = absl::StatusCode;
  static const std::map<Code, int> statuses = {
      {Code::kInvalidArgument, 400},  {Code::kUnauthenticated, 401},
      {Code::kPermissionDenied, 403}, {Code::kNotFound, 404},
      {Code::kAlreadyExists, 409},    {Code::kFailedPrecondition, 409},
      {Code::kOutOfRange, 413},       {Code::kResourceExhausted, 429}};
  const auto found = statuses.find(status.code());
  const bool for_script = path.empty() || path.starts_with("/api/");
  Reply reply = for_script ? Reply{Dump({{"error", Message(status)}})} : ErrorPage(Message(status));
  reply.status = found != statuses.end() ? found->second : 503;
  return reply;
}

absl::StatusOr<Reply> AssetReply(const std::string& name) {
  const absl::StatusOr<std::string> text = EmbeddedFile("bench/classroom/assets/" + name);
  if (!text.ok()) return absl::NotFoundError("there is no such file");
  if (!name.ends_with(".html")) return Reply{*text, ContentType(name)};
  return Reply{*EmbeddedFile("bench/classroom/assets/head.html") + *text, ContentType(name)};
}

std::string ContentType(const std::string& name) {
  static const std::map<std::string, std::string> types = {{".html", "text/html; charset=utf-8"},
                                                           {".css", "text/css"},
                                                           {".js", "text/javascript"},
                                                           {".json", "application/json"},
                                                           {".svg", "image/svg+xml"},
                                                           {".png", "image/png"},
                                                           {".csv", "text/csv; charset=utf-8"},
                                                           {".zip", "application/zip"},
                                                           {".sqlite", "application/vnd.sqlite3"}};
  for (const auto& [extension, type] : types) {
    if (name.ends_with(extension)) return type;
  }
  return "text/plain; charset=utf-8";
}

}  // namespace digitlab::classroom
