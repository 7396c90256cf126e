// A lesson's variant as the round's problem.
#include "bench/classroom/classroom_testing.h"

namespace digitlab::classroom {
namespace {

Json Described(const TestServer& server, const std::string& name) {
  const Json problems = server.Get("/api/problems").json;
  for (const Json& problem : problems) {
    if (problem["name"] == name) return problem;
  }
  return nullptr;
}

TEST_CASE("a variant is set, judged, ranked and marked", "[slow]") {
  const std::string name = GENERATE("last-digit-standing", "add-the-differences");
  TestServer server;
  server.Start();
  const std::string right = server.Join("student-a");
  const std::string wrong = server.Join("student-b");
  REQUIRE(server.Post("/api/round", server.teacher, {{"problem", name}}).status == 200);
  CHECK(Contains(Described(server, name).at("statement"), "## Scoring"));

  const std::string key =
      Unwrap(RunProcess({{DIGITLAB_COMMAND, "export", name, "--key", "--stdio"}})).output;
  const Answered starter = server.Get("/api/problems/" + name + "/starter.cpp");
  REQUIRE(starter.status == 200);
  const std::string passed = TestServer::RouteOf(server.Submit(right, key, "a.cpp", name));
  const std::string failed = TestServer::RouteOf(server.Submit(wrong, starter.text, "b.cpp", name));
  CHECK(server.Await(passed, right)["score"] == 100);
  CHECK(server.Await(failed, wrong)["counterexample"].is_string());

  const Json board = server.Get("/api/board", wrong).json;
  CHECK(board["problem"] == name);
  CHECK(board["rows"][0]["name"] == "student-a");
  CHECK(board["rows"][1]["place"] == 2);
  CHECK(Contains(server.Get("/api/marks.csv", server.teacher).text,
                 "\"student-a\",\"" + name + "\",1,\"AC\",100,1,"));
  CHECK(Contains(server.Get("/api/sources.zip", server.teacher).text,
                 "marked/" + name + "/student-a/attempt-1.cpp"));

  const Json timing = server.Await(passed, right, "timing")["timing"];
  CHECK(timing["scope"] ==
        (Described(server, name)["interactive"] == true ? "queries" : "process"));
  CHECK(timing["ours"].empty());
  CHECK(timing.contains("curve"));
}

TEST_CASE("what a variant lacks is not offered") {
  TestServer server;
  server.Start();
  CHECK(Described(server, "three-ways-to-sulk")["approaches"].empty());
  CHECK(Described(server, "three-ways-to-sulk")["has_lab"] == false);
  CHECK(Described(server, "add-the-differences")["has_lab"] == true);
  CHECK(server.Get("/api/problems/add-the-differences/lab.cpp").status == 200);

  const Json replay = {{"problem", "add-the-differences"}, {"input", "36"}, {"approaches", {1}}};
  CHECK(Contains(server.Post("/api/steps", server.teacher, replay).text, "has no steps"));

  const Json lesson = {{"problem", "bosumflat"}, {"hold_back", true}};
  REQUIRE(server.Post("/api/round", server.teacher, lesson).status == 200);
  const Json round =
      server.Post("/api/round", server.teacher, {{"problem", "three-ways-to-sulk"}}).json;
  CHECK(round["held_back"] == Json::array({"bosumflat"}));
}

}  // namespace
}  // namespace digitlab::classroom
