// What the teacher's controls keep, and what they hide.
#include "bench/classroom/classroom_testing.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("a removed student can be restored whole, and erasing is a second step", "[threads]") {
  TestServer server;
  server.Start();
  const auto act = [&](const std::string& action) {
    return server.Post("/api/students/1/" + action, server.teacher).status;
  };
  const std::string token = server.Join("student-a");
  const std::string route = TestServer::RouteOf(server.Submit(token, "print('my own words')"));
  CHECK(act("erase") == 409);
  REQUIRE(act("remove") == 200);
  CHECK(server.Get("/api/me", token).status == 401);
  const Json room = server.Get("/api/class", server.teacher).json;
  CHECK(room["attempts"].empty());
  CHECK(room["removed"] == Json::array({{{"id", 1}, {"name", "student-a"}, {"attempts", 1}}}));
  CHECK(!Contains(server.Get("/api/board", server.code).text, "student-a"));

  server.Join("Student-A");
  REQUIRE(act("restore") == 200);
  CHECK(server.Await(route, token)["student"] == "student-a (2)");

  REQUIRE(act("remove") == 200);
  REQUIRE(act("erase") == 200);
  CHECK(act("restore") == 404);
  for (const auto& file : std::filesystem::directory_iterator(server.Data())) {
    CHECK(!Contains(Unwrap(ReadFile(file, 1 << 20)), "my own words"));
  }
}

TEST_CASE("a student rejoins however they type their name") {
  TestServer server;
  server.Start();
  TestServer::RouteOf(server.Submit(server.Join("Elev Ș"), "pass"));
  for (const char* typed : {"elev ș", "Elev Ş", "Elev S\u0326"}) {
    CHECK(server.TryJoin(typed).status == 409);
    REQUIRE(server.Post("/api/students/1/unseat", server.teacher).status == 200);
    const Json me = server.Get("/api/me", server.Join(typed)).json;
    CHECK(me["name"] == "Elev Ș");
    CHECK(me["attempts"].size() == 1);
  }
  server.Join("Elev S");
  CHECK(server.Post("/api/students/2/rename", server.teacher, {{"name", "ELEV Ş"}}).status == 409);
}

TEST_CASE("the marks give their limits, and say who is waiting", "[slow]") {
  TestServer server;
  server.Start();
  const std::string token = server.Join("student-a");
  const auto marks = [&] { return server.Get("/api/marks.csv", server.teacher).text; };
  server.Await(TestServer::RouteOf(server.Submit(token, kRightPython)), token);
  CHECK(Contains(marks(), ",reason,waiting,seconds,memory_mb,stack_mb,largest_test\r\n"));
  CHECK(marks().ends_with(",0,1,64,8,1000\r\n"));

  REQUIRE(server.Post("/api/round", server.teacher, {{"terms", {{"seconds", 10}}}}).status == 200);
  for (int sent = 0; sent < 2; ++sent) TestServer::RouteOf(server.Submit(token, kEndlessPython));
  CHECK(Contains(marks(), "\"AC\",100,"));
  CHECK(marks().ends_with(",2,1,64,8,1000\r\n"));
}

TEST_CASE("the marks have a header, and no zero from before a student joined") {
  TestServer server;
  server.Start();
  const auto marks = [&] {
    return server.Get("/api/marks.csv?style=semicolon", server.teacher).text;
  };
  const std::string header = marks();
  CHECK(header.starts_with("student;problem;"));

  TestServer::RouteOf(server.Submit(server.Join("student-a"), "pass"));
  server.Join("student-late");
  server.Stop(SIGTERM);
  server.Start();
  server.Join("student-new");
  CHECK(marks().starts_with(header + "\"student-a\""));
  CHECK(Contains(marks(), "\"student-late\";\"digit-removal\";0;\"NJ\";0;"));
  CHECK(!Contains(marks(), "student-new"));
}

TEST_CASE("a script that only chooses a problem holds nothing back") {
  TestServer server;
  server.Start();
  REQUIRE(server.Post("/api/round", server.teacher, {{"problem", "bosumflat"}}).status == 200);
  CHECK(server.Get("/api/status").json.at("problem") == "bosumflat");
  CHECK(server.Get("/api/status").json.at("held_back").empty());
}

TEST_CASE("nothing of a solution is shown while it is held back") {
  TestServer server;
  server.Start();
  const auto set = [&](const Json& change) {
    REQUIRE(server.Post("/api/round", server.teacher, change).status == 200);
  };
  const auto steps = [&](const std::string& token, const std::string& approach) {
    return server.Post(
        "/api/steps", token,
        {{"problem", "bosumflat"}, {"input", "12121212 12121213"}, {"approaches", {approach}}});
  };
  const std::string earlier = steps("", "sort-fenwick").json.at("url");
  set({{"problem", "bosumflat"}, {"hold_back", true}});
  for (const char* problem : {"bosumflat", "guessing", "", "bosumflat"}) {
    set({{"problem", problem}});
    CHECK(server.Get(earlier).status == 403);
    CHECK(!Contains(server.Get("/api/problems").text, "enwick"));
    CHECK(!Contains(steps("", "mistyped").text, "enwick"));
  }
  CHECK(Contains(server.Get("/api/problems").text, "arithmetic"));
  CHECK(Contains(server.Get("/api/problems", server.teacher).text, "fenwick"));
  CHECK(server.Get(steps(server.teacher, "sort-fenwick").json.at("url")).status == 200);
  set({{"hold_back", false}});
  CHECK(server.Get(earlier).status == 200);
}

}  // namespace
}  // namespace digitlab::classroom
