// What the board and the coach say of real programs.
#include "absl/strings/str_replace.h"
#include "approaches/problems.h"
#include "bench/classroom/classroom_testing.h"
#include "bench/export/export.h"

namespace digitlab::classroom {
namespace {

std::string ExportOf(const std::string& problem_name, const std::string& approach) {
  const Problem& problem = *Unwrap(FindProblem(problem_name));
  return Unwrap(ExportApproach(problem, *Unwrap(FindApproach(problem, approach)), Io::kConsole));
}

TEST_CASE("each accepted attempt gets a curve and a reason, and the fastest is on the board",
          "[slow]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("Signed Name");
  const auto hand_in = [&](const std::string& approach) {
    std::string source = "// Signed Name\n" + ExportOf("bosumflat", approach);
    // As a whole program, which is built alike however digitlab is.
    absl::StrReplaceAll({{"solve(", "answer_for("}}, &source);
    return TestServer::RouteOf(server.Submit(token, source, "a.cpp", "bosumflat"));
  };
  const std::string fast = hand_in("sort-fenwick");
  const std::string slow = hand_in("nested-loops");
  server.Await(fast, token, "timing");
  Json shown;
  AwaitTrue([&] { return (shown = server.Get(slow, token).json)["coach"]["why"].is_object(); });
  CHECK(shown["timing"]["attempts"].size() == 2);
  CHECK(shown["coach"]["next"].is_string());
  CHECK(shown["coach"]["why"]["counts"][0]["slower"] >
        shown["coach"]["why"]["counts"][0]["faster"]);
  CHECK(shown["coach"]["hints"].size() == 5);
  CHECK(Contains(shown["coach"]["write_up"], "/site/bosumflat/"));
  CHECK(server.Get("/api/board", token).json["rows"][0]["id"] == 1);

  const std::string pair = "/api/side-by-side?one=1&other=2";
  CHECK(server.Get(pair, token).status == 403);
  CHECK(server.Get("/api/side-by-side?one=1&other=x", server.teacher).status == 400);
  const Answered sides = server.Get(pair, server.teacher);
  CHECK(sides.json["slower"]["id"] == 2);
  CHECK(Contains(sides.json["faster"]["source"], "Fenwick"));
  CHECK(!Contains(sides.text, "Signed"));

  REQUIRE(server.Post("/api/round", server.teacher, {{"problem", "bosumflat"}, {"hold_back", true}})
              .status == 200);
  const Json held = server.Get(slow, token).json;
  CHECK(held["coach"]["hints"].size() == 4);
  const std::string told =
      Dump(held["coach"]) + Dump(held["timing"]) + server.Get("/api/board", server.teacher).text;
  for (const char* secret : {"fenwick", "nested-loops", "`pairs", "\"pairs", "/site/"})
    CHECK(!Contains(told, secret));
}

TEST_CASE("a function that sleeps is timed as a whole program", "[slow]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  const std::string source = absl::StrReplaceAll(
      "#include <unistd.h>\n" + ExportOf("digit-removal", "arithmetic"),
      {{"solve(const Numbers& numbers) {", "solve(const Numbers& numbers) { usleep(20000);"}});
  const Json timing = server.Await(TestServer::RouteOf(server.Submit(token, source, "a.cpp")),
                                   token, "timing")["timing"];
  CHECK(timing["scope"] == "process");
  CHECK(timing.contains("curve"));
}

TEST_CASE("a strategy's curve ends at its mark's mean, level with the same one of ours", "[slow]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  const std::string route = TestServer::RouteOf(
      server.Submit(token, ExportOf("guessing", "three-probe"), "a.cpp", "guessing"));
  const Json shown = server.Await(route, token, "timing");
  CHECK(shown["timing"]["curve"].back()["value"] == shown["mean_queries"]);
  CHECK(shown["timing"]["ours"]["three-probe"].back()["value"] == shown["mean_queries"]);
  CHECK(shown["coach"]["level_with"] == Json{"three-probe"});
  CHECK(shown["coach"]["grows_like"] == "K");
  CHECK(shown["coach"]["next"] == "two-pass");
}

}  // namespace

}  // namespace digitlab::classroom
