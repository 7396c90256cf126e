#include "bench/classroom/http/server.h"

#include <httplib.h>
#include <poll.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "absl/strings/str_cat.h"
#include "bench/classroom/quotas.h"
#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

// A connection holds a thread, and a browser opens a few that it does not use.
constexpr std::size_t kConnectionThreads = 128;
constexpr std::chrono::seconds kTimeToBegin{3};
constexpr std::chrono::seconds kTimeToAsk{15};
constexpr std::chrono::seconds kTimeToReceive{60};
constexpr std::size_t kMaxHeaderBytes = 32 << 10;

// The library's own stream limits neither a request's headers nor its time in all.
class BoundedStream : public httplib::Stream {
 public:
  explicit BoundedStream(int socket) : socket_(socket) {}

  void Allow(std::size_t bytes) { allowance_ = bytes; }
  void GiveTime(std::chrono::seconds time) { deadline_ = std::chrono::steady_clock::now() + time; }

  // Closing with a refused body unread would reset the connection, and lose the refusal.
  void Finish() {
    shutdown(socket_, SHUT_WR);
    GiveTime(kTimeToBegin);
    std::array<char, 65536> unread{};
    while (is_readable() && recv(socket_, unread.data(), unread.size(), 0) > 0) {
    }
  }

  bool is_readable() const override { return Await(POLLIN); }
  // Each version of the library has some of these four.
#ifdef __clang__
#pragma clang diagnostic ignored "-Winconsistent-missing-override"
#endif
  // NOLINTBEGIN(modernize-use-override)
  virtual bool is_writable() const { return Await(POLLOUT); }
  virtual bool wait_writable() const { return is_writable(); }
  virtual bool wait_readable() const { return !pending_.empty() || is_readable(); }
  virtual time_t duration() const { return 0; }
  // NOLINTEND(modernize-use-override)
  ssize_t read(char* data, std::size_t size) override {
    if (pending_.empty()) {
      const ssize_t got = is_readable() ? recv(socket_, block_.data(), block_.size(), 0) : -1;
      if (got <= 0) return got;
      pending_ = {block_.data(), static_cast<std::size_t>(got)};
    }
    const std::size_t taken = pending_.copy(data, std::min(size, allowance_));
    pending_.remove_prefix(taken);
    allowance_ -= taken;
    return taken > 0 ? static_cast<ssize_t>(taken) : -1;
  }
  ssize_t write(const char* data, std::size_t size) override {
    if (!writing_) GiveTime(kTimeToReceive);
    writing_ = true;
    for (std::size_t sent = 0; sent < size;) {
      const ssize_t more =
          is_writable() ? send(socket_, data + sent, size - sent, MSG_NOSIGNAL | MSG_DONTWAIT) : -1;
      if (more < 0) return -1;
      sent += static_cast<std::size_t>(more);
    }
    return static_cast<ssize_t>(size);
  }
  void get_remote_ip_and_port(std::string& ip, int& /*port*/) const override {
    sockaddr_in peer{};
    socklen_t length = sizeof peer;
    std::array<char, INET_ADDRSTRLEN> text{};
    getpeername(socket_, reinterpret_cast<sockaddr*>(&peer), &length);
    ip = inet_ntop(AF_INET, &peer.sin_addr, text.data(), text.size());
  }
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  socket_t socket() const override { return socket_; }

 private:
  bool Await(decltype(pollfd::events) event) const {
    pollfd wanted = {socket_, event, 0};
    while (std::chrono::steady_clock::now() < deadline_ && !Interrupted()) {
      if (poll(&wanted, 1, 200) > 0) return true;
    }
    return false;
  }

  int socket_;
  std::chrono::steady_clock::time_point deadline_;
  std::size_t allowance_ = kMaxHeaderBytes;
  std::array<char, 4096> block_{};
  std::string_view pending_;
  bool writing_ = false;
};

Request PlainRequest(const httplib::Request& request) {
  const std::string bearer = "Bearer ";
  const std::string authorization = request.get_header_value("Authorization");
  return {.method = request.method == "HEAD" ? "GET" : request.method,
          .path = request.path,
          .query = {request.params.begin(), request.params.end()},
          .host = request.get_header_value("Host"),
          .origin = request.get_header_value("Origin"),
          .token = authorization.starts_with(bearer) ? authorization.substr(bearer.size()) : "",
          .address = request.remote_addr,
          .body = request.body,
          .cookies = request.get_header_value("Cookie")};
}

void SendReply(Reply reply, httplib::Response& response) {
  response.status = reply.status;
  response.body = std::move(reply.body);
  response.headers = {{"Content-Type", reply.type},
                      {"Content-Security-Policy", reply.policy},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Referrer-Policy", "same-origin"},
                      {"Cross-Origin-Resource-Policy", "same-origin"},
                      {"Cache-Control", "no-store"}};
  if (!reply.location.empty()) response.set_header("Location", reply.location);
}

Reply TooLarge(const std::string& path) {
  return Refusal(absl::OutOfRangeError("that is too large: a program may have up to " +
                                       FormatBytes(kMaxSubmittedBytes)),
                 path);
}

class BoundedServer : public HttpServer, private httplib::Server {
 public:
  absl::Status Listen(const std::string& host, int port) {
    // The library's own option, SO_REUSEPORT, would let two servers share a port.
    set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    set_tcp_nodelay(true);
    port_ = port == 0 ? bind_to_any_port(host) : bind_to_port(host, port) ? port : -1;
    // Its backlog is 5, and a class asks at one moment.
    if (port_ > 0 && ::listen(svr_sock_, SOMAXCONN) == 0) return absl::OkStatus();
    return EnvironmentFailure(SystemError("listen on", absl::StrCat("port ", port)) +
                              "; choose another with --port");
  }

  int Port() const override { return port_; }

  void Run(const std::function<Reply(const Request&)>& answer) override {
    new_task_queue = [] { return new httplib::ThreadPool(kConnectionThreads); };
    const auto handle = [&](const httplib::Request& request, httplib::Response& response) {
      SendReply(answer(PlainRequest(request)), response);
    };
    Post(".*", handle);
    set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
      if (request.method != "POST") {
        handle(request, response);
      } else if (std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10) >
                 kMaxBodyBytes) {
        SendReply(TooLarge(request.path), response);
      } else {
        return HandlerResponse::Unhandled;  // The library reads the body.
      }
      return HandlerResponse::Handled;
    });
    set_error_handler(Handler([](const httplib::Request& request, httplib::Response& response) {
      if (!response.body.empty()) return;
      SendReply(Refusal(BadInput("the request is malformed, or too long"), request.path), response);
    }));

    const std::jthread listening([this] {
      if (!listen_after_bind()) kill(getpid(), SIGTERM);
    });
    while (!Interrupted() || (!is_running() && svr_sock_ != INVALID_SOCKET)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    stop();
  }

 private:
  // Debian 12's version of the library asks the stream for the address, and later ones are told it.
  bool ProcessOne(BoundedStream& stream, const auto& prepare) {
    bool closed = false;
    if constexpr (requires { process_request(stream, true, closed, prepare); }) {
      return process_request(stream, true, closed, prepare);
    } else {
      std::string address;
      int port = 0;
      stream.get_remote_ip_and_port(address, port);
      return process_request(stream, address, port, "", 0, true, closed, prepare);
    }
  }

  // One request for each connection: a browser that kept its own open would keep a thread.
  bool process_and_close_socket(socket_t socket) override {
    const Descriptor closed_at_end(socket);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    BoundedStream stream(socket);
    stream.GiveTime(kTimeToBegin);
    if (!stream.is_readable()) return false;
    stream.GiveTime(kTimeToAsk);
    const bool answered = ProcessOne(stream, [&](httplib::Request& request) {
      stream.Allow(kMaxBodyBytes);
      // Ranges and compression can each turn a short request into much work, and no form is read.
      request.ranges.clear();
      for (const char* name : {"Accept-Encoding", "Content-Encoding", "Content-Type"}) {
        request.headers.erase(name);
      }
      if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) {
        request.set_header("Content-Length", "0");
      }
    });
    stream.Finish();
    return answered;
  }

  int port_ = 0;
};

}  // namespace

absl::StatusOr<std::unique_ptr<HttpServer>> HttpServer::Bind(bool lan, int port) {
  auto server = std::make_unique<BoundedServer>();
  RETURN_IF_ERROR(server->Listen(lan ? "0.0.0.0" : "127.0.0.1", port));
  return std::unique_ptr<HttpServer>(std::move(server));
}

}  // namespace digitlab::classroom
