// Starting, stopping, and what outlives a server.
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>

#include <future>

#include "absl/cleanup/cleanup.h"
#include "bench/classroom/classroom_testing.h"

namespace digitlab::classroom {
namespace {

// The commands of the processes that work in this folder, or name it.
std::string ProcessesIn(const std::filesystem::path& folder) {
  std::string commands;
  for (const auto& process : std::filesystem::directory_iterator("/proc")) {
    std::error_code gone;
    const std::string command = ReadFile(process.path() / "cmdline", 1 << 20).value_or("");
    if (IsWithin(read_symlink(process.path() / "cwd", gone), folder) ||
        Contains(command, folder.string()))
      commands += command;
  }
  return commands;
}

TEST_CASE("kill -9 in mid-timing leaves no process, and the next start clears the scratch",
          "[slow]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  server.Await(TestServer::RouteOf(server.Submit(token, kRightPython)), token);
  AwaitTrue([&] { return !ProcessesIn(server.Temporary()).empty(); });
  const std::filesystem::path scratch = *std::filesystem::directory_iterator(server.Temporary());
  server.Stop(SIGKILL);
  AwaitTrue([&] { return ProcessesIn(server.Temporary()).empty(); });

  CHECK(exists(scratch));
  server.Start();
  CHECK(!exists(scratch));
  // A live server's scratch stays.
  const std::filesystem::path live = *std::filesystem::directory_iterator(server.Temporary());
  Unwrap(RunProcess(
      {.arguments = server.Command(), .environment = {"TMPDIR=" + server.Temporary().string()}}));
  CHECK(exists(live));
}

TEST_CASE("timing waits for room on the temporary disk, and the teacher is told", "[slow]") {
  TestServer server;
  const std::string disk = server.Temporary();
  create_directory(server.Temporary());
  if (unshare(CLONE_NEWNS) != 0 || mount("", "/", "", MS_REC | MS_PRIVATE, "") != 0 ||
      mount("tmpfs", disk.c_str(), "tmpfs", 0, "size=100m") != 0) {
    SkipTest("only root can make a small disk");
  }
  const absl::Cleanup unmount = [&] { umount2(disk.c_str(), MNT_DETACH); };
  server.Start();
  const std::string token = server.Join("student-a");
  const std::string route = TestServer::RouteOf(server.Submit(token, kRightPython));
  const auto trouble = [&] {
    return server.Get("/api/class", server.teacher).json["trouble"].get<std::string>();
  };
  server.Await(route, token);
  Unwrap(RunProcess({{"dd", "if=/dev/zero", "of=" + disk + "/ballast", "bs=1M"}}));
  AwaitTrue([&] { return Contains(trouble(), "temporary folder is full"); });
  std::filesystem::remove(disk + "/ballast");
  CHECK(server.Await(route, token, "timing")["timing"].contains("curve"));
  AwaitTrue([&] { return trouble().empty(); });
}

TEST_CASE("a data folder that has gone takes no work, and the backup is whole") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  const std::string route = TestServer::RouteOf(server.Submit(token, "# kept"));
  remove_all(server.Data());  // As a move to another disk ends.
  CHECK(server.Submit(token, "# lost").status == 503);
  CHECK(server.TryJoin("student-b").status == 503);
  CHECK(Contains(server.Get("/api/class", server.teacher).json["trouble"], "moved"));

  const std::string backup = server.Get("/api/classroom.sqlite", server.teacher).text;
  server.Stop(SIGTERM);
  RequireOk(WriteFile(server.Data() / "classroom.sqlite", backup));
  server.Start();
  CHECK(server.Get(route, token).json["source"] == "# kept");
  CHECK(server.Get("/api/me", token).json["attempts"].size() == 1);
}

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

TEST_CASE("a class hands in at once, while the pages ask and the teacher judges again",
          "[threads]") {
  TestServer server;
  server.Start();
  // Catch2's checks are for one thread, so these only count what goes wrong.
  const auto take_part = [&](const std::string& token) {
    httplib::Client client(server.url);
    client.set_read_timeout(120);
    client.set_bearer_token_auth(token);
    const auto fails = [](const httplib::Result& result) {
      return !result || result->status >= 300;
    };
    const Json work = {{"problem", "digit-removal"}, {"file_name", "a.py"}, {"source", "print(1)"}};
    int faults = fails(client.Post("/api/submissions", Dump(work), "application/json"));
    for (int poll = 0; poll < 20; ++poll) {
      for (const char* path : {"/api/me", "/api/board"}) faults += fails(client.Get(path));
    }
    return faults;
  };
  std::vector<std::future<int>> students;
  for (const char* name : {"student-a", "student-b", "student-c", "student-d"}) {
    students.push_back(std::async(std::launch::async, take_part, server.Join(name)));
  }
  CHECK(server.Post("/api/round", server.teacher, {{"terms", {{"seconds", 2}}}}).status == 200);
  CHECK(server.Post("/api/rejudge", server.teacher).status == 200);
  for (std::future<int>& faults : students) CHECK(faults.get() == 0);
  AwaitTrue([&] { return server.Get("/api/board", server.code).json["waiting"] == 0; });
  const Json rows = server.Get("/api/board", server.code).json["rows"];
  CHECK(rows.size() == students.size());
  for (const Json& row : rows) CHECK(row.at("verdict") == "WA");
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
