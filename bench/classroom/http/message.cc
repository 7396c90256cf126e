#include "bench/classroom/http/message.h"

namespace digitlab::classroom {

Reply Refusal(const absl::Status& status) {
  using Code = absl::StatusCode;
  static const std::map<Code, int> statuses = {
      {Code::kInvalidArgument, 400},  {Code::kUnauthenticated, 401},
      {Code::kPermissionDenied, 403}, {Code::kNotFound, 404},
      {Code::kAlreadyExists, 409},    {Code::kFailedPrecondition, 409},
      {Code::kOutOfRange, 413},       {Code::kResourceExhausted, 429}};
  const auto found = statuses.find(status.code());
  return {.body = Dump({{"error", Message(status)}}),
          .status = found != statuses.end() ? found->second : 503};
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
