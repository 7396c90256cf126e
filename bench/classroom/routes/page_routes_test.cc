// What a browser is given, wherever it is sent.
#include "bench/classroom/classroom_testing.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("a refusal is a page, except under /api/") {
  TestServer server;
  server.Start();
  for (const std::string page : {"/steps", "/board", "/teacher"})
    CHECK(server.Get(page + "/").text == server.Get(page).text);
  CHECK(httplib::Client(server.url).Get("/site")->get_header_value("Location") == "/site/");
  for (const char* path : {"/stepz", "/stepper/EXPIRED", "/assets/none.js"}) {
    CHECK(server.Get(path).status == 404);
    CHECK(server.Get(path).text.starts_with("<!doctype html>"));
  }
  CHECK(Contains(server.Send("GET", "/", "", {{"Host", "elsewhere.invalid"}}).text,
                 ">Open the classroom by the address on the projector.<"));
  CHECK(server.Get("/api/stepz").json.contains("error"));
}

TEST_CASE("a site that cannot be built is a page that says so") {
  TestServer server;
  server.Start();
  // A file takes the place of the folder that it is built in.
  for (const auto& scratch : std::filesystem::directory_iterator(server.Temporary())) {
    if (scratch.is_directory()) RequireOk(WriteFile(scratch.path() / "site", ""));
  }
  Answered page;
  AwaitTrue([&] { return (page = server.Get("/site/")).status != 200; });
  CHECK(page.text.starts_with("<!doctype html>"));
  CHECK(Contains(page.text, "The write-ups cannot be built"));
}

TEST_CASE("the site's key opens nothing but the write-ups") {
  TestServer server;
  server.Start();
  const std::string key = server.Get("/api/class", server.teacher).json.at("site_key");
  CHECK(server.Get("/api/class", key).status == 401);
  CHECK(server.Send("GET", "/api/class", "", {{"Cookie", "a=" + key}}).status == 401);
  CHECK(!Contains(server.Get("/api/board", server.teacher).text, key));
  // Or a page on another port could load the search index as a script, with the cookie.
  CHECK(httplib::Client(server.url).Get("/")->get_header_value("Cross-Origin-Resource-Policy") ==
        "same-origin");
}

}  // namespace
}  // namespace digitlab::classroom
