#include <chrono>
#include <thread>

#include "bench/classroom/classroom_testing.h"
#include "bench/classroom/quotas.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("a student can neither read another's program nor act as the teacher") {
  TestServer server;
  server.Start();
  const std::string owner = server.Join("student-a");
  const std::string other = server.Join("student-b");
  const std::string route = TestServer::RouteOf(server.Submit(owner, "# private"));
  CHECK(server.Get(route, owner).json["source"] == "# private");
  CHECK(server.Get(route, server.teacher).json["source"] == "# private");
  CHECK(server.Get(route, other).status == 404);
  CHECK(server.Get(route).status == 401);
  CHECK(server.Get(route, server.code).status == 401);
  for (const char* path :
       {"/api/class", "/api/marks.csv", "/api/sources.zip", "/api/classroom.sqlite"}) {
    CHECK(server.Get(path, other).status == 403);
    CHECK(server.Get(path).status == 401);
  }
  for (const char* path :
       {"/api/round", "/api/rejudge", "/api/students/1/rename", "/api/students/1/unseat",
        "/api/students/1/remove", "/api/students/1/restore", "/api/students/1/erase"}) {
    CHECK(server.Post(path, other, {{"name", "x"}}).status == 403);
  }
  const Json replay = {{"problem", "guessing"}, {"input", "36"}, {"approaches", {1}}};
  CHECK(server.Post("/api/steps", other, replay).status == 403);
  CHECK(server.TryJoin(" Student-A ").status == 409);
  CHECK(server.Get("/api/board").status == 401);
  CHECK(server.Get("/api/board", server.code).status == 200);
}

TEST_CASE("only the server's own names, origin and files are served") {
  TestServer server;
  server.Start();
  CHECK(server.Send("GET", "/", "", {{"Host", "localhost:8000"}}).status == 200);
  CHECK(server.Send("GET", "/", "", {{"Host", "elsewhere.invalid"}}).status == 403);
  const std::string join = Dump({{"code", server.code}, {"name", "student-a"}});
  CHECK(server.Send("POST", "/api/join", join, {{"Origin", "http://elsewhere.invalid"}}).status ==
        403);
  CHECK(server.Send("POST", "/api/join", join, {{"Origin", server.url}}).status == 200);
  const std::string store = (server.Data() / "classroom.sqlite").string();
  for (const std::string& path :
       {"/site/" + store, "/site/../../../.." + store, "/stepper/" + store,
        std::string("/assets/../../../docs/index.md")}) {
    CHECK(server.Get(path).status == 404);
  }
  const Json file = {{"problem", "bosumflat"}, {"input", "15629013"}, {"approaches", {"./input"}}};
  CHECK(server.Post("/api/steps", "", file).status == 400);
}

TEST_CASE("a class behind one address may mistype, and a guesser must wait") {
  TestServer server;
  server.Start();
  const Json wrong = {{"code", "AAAAAA"}, {"name", "student-a"}};
  for (int wave = 0; wave < 3; ++wave) {
    for (int slip = 0; slip < 36; ++slip)
      REQUIRE(server.Post("/api/join", "", wrong).status == 403);
    for (int at = 0; at < 12; ++at) server.Join("student-" + std::to_string(12 * wave + at));
  }
  int guesses = 0;
  // Until over a second is left to wait, so that the checks below come in time.
  AwaitTrue([&] {
    const Answered answer = server.Post("/api/join", "", wrong);
    guesses += answer.status == 403 ? 1 : 0;
    return Contains(answer.text, "wait 2 seconds");
  });
  CHECK(guesses >= kWrongCodeRate.burst);
  CHECK(guesses < 2 * kWrongCodeRate.burst);
  CHECK(server.TryJoin("student-a").status == 429);
  CHECK(server.Get("/api/board", server.code).status == 429);
}

TEST_CASE("bad requests get a refusal that says why", "[threads]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  const auto refused = [](const Answered& answer, int status, const std::string& words) {
    INFO(answer.text);
    CHECK(answer.status == status);
    CHECK(Contains(answer.json.at("error"), words));
  };
  refused(server.Send("POST", "/api/join", "{"), 400, "JSON");
  const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
  refused(server.Send("POST", "/api/join", "{\"code\":" + deep + "}"), 400, "too many");
  refused(server.TryJoin(" .. "), 400, "name");
  refused(server.TryJoin("a\x1b[2J"), 400, "control");
  refused(server.TryJoin(std::string(41, 'a')), 400, "40");
  refused(server.Submit(token, " \n"), 400, "empty");
  refused(server.Submit(token, "x", "/bin/true"), 400, ".cpp");
  refused(server.Submit(token, "x", "a.cpp", "sudoku"), 400, "bosumflat");
  refused(server.Submit(token, std::string(kMaxSubmittedBytes + 1, 'x')), 413, "128 kB");
  refused(server.Submit(token, std::string(8 * kMaxBodyBytes, 'x')), 413, "128 kB");
  refused(server.Get("/api/submissions/first", token), 404, "number");
  refused(server.Post("/api/round", server.teacher, {{"terms", {{"seconds", 60}}}}), 400,
          "10 seconds");
  refused(server.Post("/api/round", server.teacher, {{"open", "yes"}}), 400, "boolean");
  for (std::size_t sent = 0; sent < kMaxWaitingEach; ++sent) {
    CHECK(server.Submit(token, kEndlessPython).status == 202);
  }
  refused(server.Submit(token, kEndlessPython), 429, "queue");
}

TEST_CASE("the teacher's round decides what is taken and shown", "[threads]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  const auto set = [&](const Json& change) {
    REQUIRE(server.Post("/api/round", server.teacher, change).status == 200);
  };
  const Json steps = {{"problem", "guessing"}, {"input", "36"}, {"approaches", {"two-pass"}}};
  CHECK(
      Contains(server.Get(server.Post("/api/steps", "", steps).json.at("url")).text, "Secret: 36"));
  CHECK(Contains(server.Get("/api/board", token).text, "student-a"));
  set({{"problem", "guessing"}, {"hold_back", true}, {"aliases", true}, {"joining", false}});
  CHECK(server.Post("/api/steps", token, steps).status == 403);
  CHECK(server.Post("/api/steps", server.teacher, steps).status == 200);
  CHECK(!Contains(server.Get("/api/board", token).text, "student-a"));
  CHECK(server.TryJoin("student-b").status == 403);
  CHECK(server.Submit(token, "pass").status == 409);
  CHECK(server.Submit(token, "pass", "a.py", "guessing").status == 202);
  set({{"open", false}});
  CHECK(server.Submit(token, "pass", "a.py", "guessing").status == 409);

  REQUIRE(server.Post("/api/students/1/unseat", server.teacher).status == 200);
  CHECK(server.Get("/api/me", token).status == 401);
  const std::string again = server.Join("student-a");
  CHECK(server.Get("/api/me", again).json["attempts"].size() == 1);
}

TEST_CASE("a statement shows the subtasks that the round is marked by") {
  TestServer server;
  server.Start();
  const auto statement = [&](const std::string& name) {
    const Json problems = server.Get("/api/problems").json;
    for (const Json& problem : problems) {
      if (problem["name"] == name) return problem["statement"].get<std::string>();
    }
    return std::string();
  };
  CHECK(Contains(statement("bosumflat"), "## Scoring"));
  CHECK(!Contains(statement("bosumflat"), "200,000"));
  const Json round = {{"problem", "bosumflat"}, {"terms", {{"size", 200'000}}}};
  REQUIRE(server.Post("/api/round", server.teacher, round).status == 200);
  CHECK(Contains(statement("bosumflat"), "50,001 to 200,000"));
  CHECK(Contains(statement("bosumflat"), "past the limit above"));
  CHECK(!Contains(statement("digit-removal"), "200,000"));
}

TEST_CASE("the best attempt is marked, timed and downloaded", "[slow][threads]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("=ă/b");
  server.Join("student-b");
  const std::string right = TestServer::RouteOf(server.Submit(token, kRightPython));
  server.Await(TestServer::RouteOf(server.Submit(token, "print(1)")), token);
  const std::string marks = server.Get("/api/marks.csv?style=semicolon", server.teacher).text;
  CHECK(Contains(marks, "\"'=ă/b\";\"digit-removal\";2;\"AC\";100;1;"));
  CHECK(Contains(marks, "\"student-b\";\"digit-removal\";0;\"NJ\";0;"));
  const std::string zip = server.Get("/api/sources.zip", server.teacher).text;
  CHECK(Contains(zip, "marked/digit-removal/=ă_b/attempt-1.py"));
  CHECK(!Contains(zip, "marked/digit-removal/=ă_b/attempt-2.py"));
  CHECK(Contains(zip, "all/digit-removal/=ă_b/attempt-2.py"));

  const Json timing = server.Await(right, token, "timing")["timing"];
  CHECK(timing["scope"] == "process");
  CHECK(timing.at("curve").back()["size"] == 1000);
  CHECK(timing["ours"].contains("arithmetic"));
  CHECK(server.Get("/api/board", token).json["rows"][0]["time_place"] == "1");

  REQUIRE(server.Post("/api/round", server.teacher, {{"terms", {{"seconds", 2}}}}).status == 200);
  REQUIRE(server.Post("/api/rejudge", server.teacher).status == 200);
  CHECK(Contains(server.Await(right, token)["conditions"], "2 s of CPU"));

  const Json hold = {{"problem", "digit-removal"}, {"hold_back", true}};
  REQUIRE(server.Post("/api/round", server.teacher, hold).status == 200);
  CHECK(server.Await(right, token, "timing")["timing"]["ours"].contains("ours 1"));
  CHECK(!Contains(server.Get("/api/board", token).text, "arithmetic"));
}

TEST_CASE("the site is the student edition, without the solutions that are held back", "[slow]") {
  TestServer server;
  server.Start();
  const Json round = {{"problem", "bosumflat"}, {"hold_back", true}};
  REQUIRE(server.Post("/api/round", server.teacher, round).status == 200);
  for (int tries = 0; tries < 1200 && Contains(server.Get("/site/").text, "being built"); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
  CHECK(Contains(server.Get("/site/digit-removal/arithmetic.html").text, "stepper"));
  CHECK(server.Get("/site/bosumflat/fenwick.html").status == 404);
  CHECK(server.Get("/site/lessons/digit-removal-key.html").status == 404);
  for (const std::string& guess : {std::string(), server.code, server.Join("student-a")}) {
    const httplib::Headers cookie = {{"Cookie", "digitlab-site-8000=" + guess}};
    CHECK(server.Send("GET", "/site/bosumflat/fenwick.html", "", cookie).status == 404);
  }
}

}  // namespace
}  // namespace digitlab::classroom
