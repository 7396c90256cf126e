// Each starter is judged as it comes, and again with a solution in its gap.
#include <map>

#include "bench/classroom/folder_testing.h"
#include "bench/run/compile/build.h"
#include "bench/task/folder/load_program.h"

namespace digitlab::classroom {
namespace {

// By extension: what takes the place of "Your code goes here".
using Fillings = std::map<std::string, std::string>;

void CheckStarters(TestServer& server, const std::string& problem, const Fillings& fillings) {
  for (const auto& [extension, filling] : fillings) {
    INFO(problem << " in " << extension);
    if (!CheckToolFor(*LanguageByExtension("a." + extension)).ok()) continue;
    const std::string token = server.Join(problem + " " + extension);
    const auto judged = [&, name = "main." + extension](const std::string& source) {
      return server.Await(TestServer::RouteOf(server.Submit(token, source, name, problem)), token);
    };
    std::string source = server.Get("/api/problems/" + problem + "/starter." + extension).text;
    CHECK(judged(source)["verdict"] == "WA");

    const std::size_t gap = source.find(extension == "py" ? "# Your code" : "// Your code");
    REQUIRE(gap != std::string::npos);
    source.replace(gap, source.find('\n', gap) - gap, filling);
    if (extension == "pas")
      source.insert(source.rfind("begin\n", gap), "var i, low, top, zeros: longint; s: string;\n");
    const Json filled = judged(source);
    INFO(filled["feedback"]);
    CHECK(filled["verdict"] == "AC");
  }
}

TEST_CASE("a batch problem's starters need only a solution", "[slow]") {
  TestServer server;
  server.Start();
  CheckStarters(server, "digit-removal",
                {{"py", R"(for i, word in enumerate(map(str, numbers)):
        at = len(word) - 1 - i % len(word)
        answer.append(int(word[:at] + word[at + 1:])))"},
                 {"c", R"(for (int i = 0; i < count; ++i) {
    unsigned power = 1;
    for (int at = i % snprintf(NULL, 0, "%u", numbers[i]); at > 0; --at) power *= 10;
    answer[i] = numbers[i] / power / 10 * power + numbers[i] % power;
  })"},
                 {"pas", R"(for i := 0 to high(numbers) do begin
    str(numbers[i], s);
    delete(s, length(s) - i mod length(s), 1);
    val(s, result[i]);
  end;)"}});
}

TEST_CASE("a game's starters need only a strategy", "[slow]") {
  TestServer server;
  server.Start();
  // Where the secret has the digit d, asking 9 in place of 0 adds 9 - 2d to the sum.
  CheckStarters(server, "add-the-differences",
                {{"py", R"(zeros = ask(query)
    nines = [ask(query[:i] + "9" + query[i + 1:]) for i in range(k)]
    query = "".join(str((zeros + 9 - nine) // 2) for nine in nines))"},
                 {"c", R"(int zeros = ask(query);
  char* secret = calloc(k + 1, 1);
  for (int i = 0; i < k; ++i) {
    query[i] = '9';
    secret[i] = '0' + (zeros + 9 - ask(query)) / 2;
    query[i] = '0';
  }
  query = secret;)"},
                 {"pas", R"(zeros := ask(query);
  s := query;
  for i := 1 to k do begin
    query[i] := '9';
    s[i] := chr(48 + (zeros + 9 - ask(query)) div 2);
    query[i] := '0';
  end;
  query := s;)"}});
}

TEST_CASE("a folder's starters need only a solution", "[slow]") {
  const SumFolder folder;
  TestServer server;
  server.flags = {"--problem", folder.path, "--problem",
                  DIGITLAB_SOURCE_DIR "/approaches/examples/guess-number"};
  server.Start();
  CheckStarters(server, "sums",
                {{"py", "answer = sum(map(int, words[1:]))"},
                 {"c", R"(int a, b; scanf("%*d %d %d", &a, &b); printf("%d\n", a + b);)"},
                 {"pas", "read(i, low, top); writeln(low + top);"}});
  CheckStarters(server, "guess-number",
                {{"py", R"(low, top, reply = 1, int(input()), ""
    while reply != "correct":
        guess = (low + top) // 2
        say(guess)
        reply = input()
        low, top = (guess + 1, top) if reply == "higher" else (low, guess - 1))"},
                 {"c", R"(int low = 1, top;
  char reply[9] = "";
  for (scanf("%d", &top); reply[0] != 'c';) {
    int guess = (low + top) / 2;
    printf("%d\n", guess);
    scanf("%8s", reply);
    if (reply[0] == 'h') low = guess + 1; else top = guess - 1;
  })"},
                 {"pas", R"(low := 1;
  readln(top);
  repeat
    i := (low + top) div 2;
    say(inttostr(i));
    readln(s);
    if s = 'higher' then low := i + 1 else top := i - 1;
  until s = 'correct';)"}});
}

TEST_CASE("a folder's template takes the place of the starter in its language", "[slow]") {
  const SumFolder folder;
  folder.Write("attachments/templates/python3/main.py", "# The author's own.\n");
  TestServer server;
  folder.Serve(server);
  CHECK(server.Get("/api/problems/sums/starter.py").text == "# The author's own.\n");
  CHECK(Contains(server.Get("/api/problems/sums/starter.cpp").text, "int main"));
}

}  // namespace
}  // namespace digitlab::classroom
