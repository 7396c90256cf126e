// A real server in a process of its own, on 127.0.0.1.
#pragma once

#include <httplib.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "bench/classroom/json.h"
#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/os/process.h"
#include "common/testing/testing.h"

namespace digitlab::classroom {

struct Answered {
  int status = 0;
  std::string text;
  Json json;  // Discarded, if the text is not JSON.
};

class TestServer {
 public:
  TestServer() = default;
  TestServer(const TestServer&) = delete;
  TestServer& operator=(const TestServer&) = delete;
  ~TestServer() { Stop(SIGTERM); }

  std::filesystem::path Temporary() const { return folder_.Path() / "tmp"; }
  std::filesystem::path Data() const { return folder_.Path() / "data"; }
  std::vector<std::string> Command() const {
    std::vector<std::string> words = {DIGITLAB_COMMAND, "serve",  "--port", "0",
                                      "--json",         "--data", Data()};
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }

  void Start() {
    Channel output = Unwrap(MakePipe());
    create_directory(Temporary());
    process = Unwrap(StartProcess({.arguments = Command(),
                                   .environment = {"TMPDIR=" + Temporary().string()},
                                   .descriptors = {{STDOUT_FILENO, output.writer.Get()}}}));
    output.writer.Close();
    std::string line;
    for (char letter = 0; letter != '\n' && read(output.reader.Get(), &letter, 1) == 1;)
      line += letter;
    const Json printed = Json::parse(line);
    const std::string link = printed["teacher_url"];
    url = printed["url"];
    code = printed["code"];
    teacher = link.substr(link.find('#') + 1);
  }

  void Stop(int signal) {
    if (process == 0) return;
    kill(process, signal);
    // Any other end is a crash, or a sanitizer's report.
    CHECK(AwaitExitStatus(std::exchange(process, 0)) == 128 + signal);
  }

  Answered Send(const std::string& method, const std::string& path, const std::string& body,
                const httplib::Headers& headers = {}) const {
    httplib::Client client(url);
    client.set_read_timeout(120);
    const httplib::Result result = method == "GET"
                                       ? client.Get(path, headers)
                                       : client.Post(path, headers, body, "application/json");
    REQUIRE(static_cast<bool>(result));
    return {result->status, result->body, Json::parse(result->body, nullptr, false)};
  }
  Answered Get(const std::string& path, const std::string& token = "") const {
    return Send("GET", path, "", {{"Authorization", "Bearer " + token}});
  }
  Answered Post(const std::string& path, const std::string& token,
                const Json& body = Json::object()) const {
    return Send("POST", path, Dump(body), {{"Authorization", "Bearer " + token}});
  }

  Answered TryJoin(const std::string& name) const {
    return Post("/api/join", "", {{"code", code}, {"name", name}});
  }
  std::string Join(const std::string& name) const { return TryJoin(name).json.at("token"); }

  Answered Submit(const std::string& token, const std::string& source,
                  const std::string& file_name = "main.py",
                  const std::string& problem = "digit-removal") const {
    return Post("/api/submissions", token,
                {{"problem", problem}, {"file_name", file_name}, {"source", source}});
  }

  // The route of what was accepted.
  static std::string RouteOf(const Answered& accepted) {
    INFO(accepted.text);
    REQUIRE(accepted.status == 202);
    return "/api/submissions/" + Dump(accepted.json.at("id"));
  }

  // Until the route's answer has this key.
  Json Await(const std::string& route, const std::string& token,
             const std::string& key = "verdict") const {
    Json answer;
    for (int tries = 0; tries < 6000 && !answer.contains(key); ++tries) {
      if (tries > 0) std::this_thread::sleep_for(std::chrono::milliseconds(50));
      answer = Get(route, token).json;
    }
    INFO(answer);
    REQUIRE(answer.contains(key));
    return answer;
  }

  std::vector<std::string> flags;  // For the next start.
  pid_t process = 0;
  std::string url;
  std::string code;
  std::string teacher;

 private:
  TempFolder folder_ = Unwrap(TempFolder::Make());
};

// Fails the test if it never comes true.
inline void AwaitTrue(const std::function<bool()>& condition) {
  int tries = 0;
  while (!condition() && ++tries < 6000) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  REQUIRE(tries < 6000);
}

// Both are for digit-removal.
inline constexpr const char* kRightPython = R"(import sys
for i, word in enumerate(sys.stdin.read().split()[1:]):
    at = len(word) - 1 - i % len(word)
    print(int(word[:at] + word[at + 1:]), end=" ")
)";
inline constexpr const char* kEndlessPython = "while True: pass\n";

}  // namespace digitlab::classroom
