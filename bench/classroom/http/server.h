// cpp-httplib, with a bound on what one connection can cost.
#pragma once

#include <functional>
#include <memory>

#include "bench/classroom/http/message.h"

namespace digitlab::classroom {

class HttpServer {
 public:
  // Port 0 takes a free one.
  static absl::StatusOr<std::unique_ptr<HttpServer>> Bind(bool lan, int port);
  virtual ~HttpServer() = default;

  virtual int Port() const = 0;

  // Until Interrupted(). Many threads call `answer` at once.
  virtual void Run(const std::function<Reply(const Request&)>& answer) = 0;
};

}  // namespace digitlab::classroom
