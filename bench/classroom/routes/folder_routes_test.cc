// A problem folder, while it is served.
#include "bench/classroom/folder_testing.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("a folder comes first, is marked from a copy, and keeps its secrets", "[slow]") {
  const SumFolder folder;
  folder.Write("attachments/tool.html", "<script>alert(1)</script>");
  folder.Write("shared/2.in", "1\n5\n");
  create_symlink(folder.path / "shared/2.in", folder.path / "data/secret/2.in");
  TestServer server;
  folder.Serve(server);
  remove_all(folder.path);

  const Answered problems = server.Get("/api/problems");
  const Json& first = problems.json.at(0);
  CHECK(first["name"] == "sums");
  CHECK(first["max_size"] == 0);
  CHECK(first["approaches"].at(0)["name"] == "running_total.py");
  CHECK(Contains(first["statement"], "3 4"));
  CHECK(server.Get("/api/board", server.code).json["problem"] == "sums");
  CHECK(Contains(server.Get("/api/problems/sums/starter.cpp").text, "int main"));
  CHECK(Contains(server.Get("/api/attachments/sums/tool.html").text, "alert"));
  CHECK(server.Get("/api/attachments/sums/../data/secret/1.in").status == 404);
  CHECK(Contains(server.Get("/api/problems/sums/lab.cpp").text, "has no lab file"));
  const Json steps = {{"problem", "sums"}, {"input", "1"}, {"approaches", {"running_total.py"}}};
  CHECK(Contains(server.Post("/api/steps", server.teacher, steps).text, "has no steps"));

  const std::string token = server.Join("student-a");
  const auto judge = [&](const std::string& source) {
    return server.Await(TestServer::RouteOf(server.Submit(token, source, "a.py", "sums")), token);
  };
  const Json right = judge(kRightSum);
  CHECK(right["score"] == 100);
  CHECK(!right.value("awaits_timing", false));
  const Json wrong = judge("input()\nline = input()\nprint(7 if line == '3 4' else line)\n");
  CHECK(wrong["verdict"] == "WA");
  for (const std::string& hidden : {std::string("74747"), std::string("A NOTE"),
                                    std::string("sum(map"), server.Temporary().string()}) {
    INFO(hidden << " in " << wrong);
    CHECK(!Contains(problems.text + Dump(wrong), hidden));
  }
  CHECK(server.Get("/api/marks.csv", server.teacher).text.ends_with(",\r\n"));
  CHECK(Contains(
      server.Post("/api/round", server.teacher, {{"problem", "sums"}, {"terms", {{"size", 5}}}})
          .text,
      "has no shapes"));
}

TEST_CASE("a folder keeps each limit until the teacher changes it", "[slow]") {
  const SumFolder folder;
  folder.AddShape();
  TestServer server;
  folder.Serve(server);
  const auto set = [&](const Json& change) {
    const Answered round = server.Post("/api/round", server.teacher, change);
    INFO(round.text);
    REQUIRE(round.status == 200);
    return round.json["terms"];
  };
  const std::string token = server.Join("student-a");
  const std::string route = TestServer::RouteOf(server.Submit(token, kRightSum, "a.py", "sums"));
  CHECK(server.Await(route, token)["terms"]["seconds"] == 2);

  set({{"terms", {{"seconds", 3}}}});
  const Json under_any = server.Get("/api/problems").json[0]["terms"];
  CHECK(under_any["seconds"] == 3);
  CHECK(under_any["memory_mb"] == 2048);

  CHECK(set({{"problem", "sums"}})["seconds"] == 2);
  CHECK(set({{"terms", {{"seconds", 0.5}, {"size", 50}}}})["memory_mb"] == 2048);
  CHECK(Contains(server.Get("/api/problems").json[0]["statement"], "50"));
  REQUIRE(server.Post("/api/rejudge", server.teacher).status == 200);
  const Json again = server.Await(route, token);
  CHECK(again["largest_size"] == 50);
  CHECK(Contains(again["conditions"], "0.5 s of CPU, 2048 MB"));
  CHECK(set({{"problem", "bosumflat"}}) ==
        Json({{"seconds", 1}, {"memory_mb", 64}, {"stack_mb", 8}, {"size", 0}}));
}

TEST_CASE("a checker that fails marks nobody down, and holds nobody up", "[slow]") {
  const SumFolder folder;
  folder.Write("output_validator/check.py",
               "import sys\nsys.exit(42 if int(input()) == int(open(sys.argv[2]).read()) else 43)");
  TestServer server;
  folder.Serve(server);
  const std::string token = server.Join("student-a");
  const std::string broke = TestServer::RouteOf(server.Submit(token, "print('x')", "a.py", "sums"));
  const std::string next = TestServer::RouteOf(server.Submit(token, kRightSum, "a.py", "sums"));
  CHECK(server.Await(next, token)["score"] == 100);
  const Answered own = server.Get(broke, token);
  CHECK(own.json["state"] == "set_aside");
  CHECK(!Contains(own.text, "check.py"));
  CHECK(Contains(server.Get("/api/class", server.teacher).json["trouble"],
                 (folder.path / "output_validator").string()));

  folder.Write("output_validator/check.py",
               "import sys\nsys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)");
  folder.Serve(server);
  CHECK(server.Await(broke, token)["verdict"] == "WA");
  CHECK(server.Get("/api/class", server.teacher).json["trouble"].get<std::string>().empty());
}

TEST_CASE("an interactive folder is marked by its queries", "[slow]") {
  const std::string folder = DIGITLAB_SOURCE_DIR "/approaches/examples/guess-number";
  TestServer server;
  server.flags = {"--problem", folder};
  server.Start();
  const std::string token = server.Join("student-a");
  const std::string source =
      Unwrap(ReadFile(folder + "/submissions/accepted/halving.cpp", 1 << 20));
  const std::string route =
      TestServer::RouteOf(server.Submit(token, source, "a.cpp", "guess-number"));
  CHECK(server.Await(route, token)["score"] == 100);
  CHECK(server.Get("/api/board", token).json["rows"][0]["queries"]["worst"] <= 24);
  const Json timing = server.Await(route, token, "timing")["timing"];
  CHECK(timing["scope"] == "queries");
  CHECK(timing.contains("curve"));
  CHECK(timing["ours"].contains("halving.cpp"));
}

}  // namespace
}  // namespace digitlab::classroom
