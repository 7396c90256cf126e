// A request and its reply, as plain data: only server.cc knows cpp-httplib.
#pragma once

#include <map>
#include <string>

#include "bench/classroom/json.h"
#include "common/model/status.h"

namespace digitlab::classroom {

struct Request {
  std::string method;
  std::string path;
  std::map<std::string, std::string> query;
  std::string host;
  std::string origin;
  std::string token;    // After "Authorization: Bearer".
  std::string address;  // The client's.
  std::string body;
  std::string cookies = {};
};

// The Content-Security-Policy of our own pages, which hold no script or style of their own.
inline constexpr const char* kStrictPolicy =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'";
// The site and the steppers do. Still, nothing is loaded from elsewhere.
inline constexpr const char* kInlinePolicy =
    "default-src 'self' 'unsafe-inline' data:; base-uri 'none'; frame-ancestors 'self'";

struct Reply {
  std::string body;
  std::string type = "application/json";
  int status = 200;
  const char* policy = kStrictPolicy;
  std::string location = {};  // Of a redirection.
};

// Its HTTP status, with its message: as `error` under /api/, and as a page at any other path.
Reply Refusal(const absl::Status& status, const std::string& path);

// One of the files in assets/. A page gets the head that they all share.
absl::StatusOr<Reply> AssetReply(const std::string& name);

// Of a file's name, or of its extension alone.
std::string ContentType(const std::string& name);

}  // namespace digitlab::classroom
