// Starting, stopping, and what outlives a server.
#include <sys/resource.h>

#include "bench/classroom/classroom_testing.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("what was accepted outlives kill -9, and tokens still work", "[slow]") {
  TestServer server;
  server.Start();
  const std::string code = server.code;
  const std::string teacher = server.teacher;
  const std::string token = server.Join("student-a");
  const std::string wrong = TestServer::RouteOf(server.Submit(token, "print(1)"));
  const std::string right = TestServer::RouteOf(server.Submit(token, kRightPython));
  server.Stop(SIGKILL);

  server.Start();
  CHECK(server.code == code);
  CHECK(server.teacher == teacher);
  const Json failed = server.Await(wrong, token);
  CHECK(failed["verdict"] == "WA");
  CHECK(failed["counterexample"].get<std::string>().starts_with("1\n"));
  const Json passed = server.Await(right, token);
  CHECK(passed["state"] == "done");
  CHECK(passed["score"] == 100);
  CHECK(passed["student"] == "student-a");
  CHECK(passed["source"] == kRightPython);
}

TEST_CASE("a full disk refuses new work, and loses none that was accepted", "[slow]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  const std::string route = TestServer::RouteOf(server.Submit(token, kRightPython));
  const auto allow = [&](rlim_t bytes) {
    const rlimit limit = {bytes, RLIM_INFINITY};
    REQUIRE(prlimit(server.process, RLIMIT_FSIZE, &limit, nullptr) == 0);
  };
  allow(0);
  const Answered refused = server.Submit(token, kRightPython);
  CHECK(refused.status == 503);
  CHECK(refused.json.contains("error"));
  CHECK(server.Get("/api/me", token).json["attempts"].size() == 1);
  allow(RLIM_INFINITY);
  CHECK(server.Await(route, token)["verdict"] == "AC");
  CHECK(server.Submit(token, kRightPython).status == 202);
}

TEST_CASE("a second server may share neither the store nor the port") {
  TestServer server;
  server.Start();
  const ProcessResult same_data = Unwrap(RunProcess({server.Command()}));
  CHECK(same_data.exit_status == 3);
  CHECK(Contains(same_data.errors, "another digitlab serve"));

  std::vector<std::string> command = TestServer().Command();
  command[3] = server.url.substr(server.url.rfind(':') + 1);
  const ProcessResult same_port = Unwrap(RunProcess({command}));
  CHECK(same_port.exit_status == 3);
  CHECK(Contains(same_port.errors, "--port"));
}

}  // namespace
}  // namespace digitlab::classroom
