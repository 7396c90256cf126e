// Starting with a problem folder, and starting again once it is edited or gone.
#include "bench/classroom/folder_testing.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("a faulty folder or a taken name stops the server before it makes a store") {
  const SumFolder folder(GENERATE("sums", "bosumflat", "last-digit-standing"));
  const SumFolder namesake;
  TestServer server;
  server.flags = {"--problem", folder.path};
  std::string said = folder.path.string() + ": the name";
  if (folder.path.filename() == "sums") {
    SECTION("two of one name") {
      server.flags.insert(server.flags.begin(), {"--problem", namesake.path});
    }
    SECTION("a shape that crashes") {
      folder.Write("shapes/broken.py", "raise SystemExit(3)");
      said = folder.path / "shapes/broken.py";
    }
  }
  const ProcessResult result = Unwrap(RunProcess({server.Command()}));
  CHECK(result.exit_status == 2);
  CHECK(Contains(result.errors, said));
  CHECK(!exists(server.Data()));
}

TEST_CASE("the marks outlive a folder, and what was waiting waits for its return", "[slow]") {
  const SumFolder folder;
  folder.AddShape();
  TestServer server;
  folder.Serve(server);
  const Json round = {{"problem", "sums"}, {"hold_back", true}};
  REQUIRE(server.Post("/api/round", server.teacher, round).status == 200);
  const std::string token = server.Join("student-a");
  const std::string marked = TestServer::RouteOf(server.Submit(token, kRightSum, "a.py", "sums"));
  server.Await(marked, token);
  const std::string waiting =
      TestServer::RouteOf(server.Submit(token, kEndlessPython, "b.py", "sums"));
  server.Stop(SIGKILL);
  server.flags.clear();
  server.Start();

  CHECK(server.Get(marked, token).json["score"] == 100);
  CHECK(server.Get("/api/me", token).json["attempts"].size() == 2);
  const Json board = server.Get("/api/board", token).json;
  CHECK(board["rows"][0]["score"] == 100);
  CHECK(board["gone"] == Json::array({"sums"}));
  CHECK(board["waiting"] == 0);
  const std::string marks = server.Get("/api/marks.csv", server.teacher).text;
  CHECK(Contains(marks, "\"student-a\",\"sums\",2,\"AC\",100,"));
  CHECK(marks.ends_with(",20\r\n"));
  CHECK(Contains(server.Get("/api/sources.zip", server.teacher).text, "marked/sums/student-a/"));
  CHECK(Contains(server.Submit(token, kRightSum, "a.py", "sums").text, "is not served now"));
  CHECK(server.Post("/api/round", server.teacher, {{"problem", "sums"}}).status == 400);

  const Json other = server.Await(TestServer::RouteOf(server.Submit(token, kRightPython)), token);
  CHECK(other["score"] == 100);
  CHECK(other["terms"]["memory_mb"] == 64);
  CHECK(server.Get(waiting, token).json["state"] == "set_aside");
  CHECK(server.Post("/api/rejudge", server.teacher).json["attempts"] == 1);

  folder.Serve(server);
  CHECK(server.Await(waiting, token)["verdict"] == "TLE");
}

// They come some time after the curve, so one of two answers may have them already.
Json WithoutCounts(Json json) {
  if (json.is_object()) json.erase("counts");
  if (json.is_structured()) {
    for (Json& member : json) member = WithoutCounts(member);
  }
  return json;
}

TEST_CASE("a folder's curves last until it is edited, and can be held back", "[slow]") {
  const SumFolder folder;
  folder.AddShape();
  TestServer server;
  folder.Serve(server);
  const std::string token = server.Join("student-a");
  const std::string route = TestServer::RouteOf(server.Submit(token, kRightSum, "a.py", "sums"));
  const Json timing = server.Await(route, token, "timing")["timing"];
  CHECK(timing["curve"].back()["size"] == 20);
  CHECK(timing["ours"].contains("running_total.py"));

  folder.Write("statement/problem.en.md", "Add them up.\n");
  folder.Serve(server);
  CHECK(WithoutCounts(server.Get(route, token).json["timing"]) == WithoutCounts(timing));

  const Json round = {{"problem", "sums"}, {"hold_back", true}};
  REQUIRE(server.Post("/api/round", server.teacher, round).status == 200);
  for (const std::string& each : {route, std::string("/api/board"), std::string("/api/problems")}) {
    CHECK(!Contains(server.Get(each, token).text, "running_total"));
    CHECK(!Contains(server.Get(each, token).text, "tally"));
  }
  REQUIRE(server.Post("/api/round", server.teacher, {{"hold_back", false}}).status == 200);

  const std::filesystem::path accepted = folder.path / "submissions/accepted";
  rename(accepted / "running_total.py", accepted / "renamed.py");
  folder.Write("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 4}\n");
  folder.Serve(server);
  CHECK(!Contains(server.Get("/api/board", token).text, "running_total"));
  CHECK(server.Get("/api/me", token).json["round"]["terms"]["seconds"] == 4);
  CHECK(server.Await(route, token, "timing")["timing"]["ours"].contains("renamed.py"));
}

}  // namespace
}  // namespace digitlab::classroom
