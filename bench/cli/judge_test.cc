#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

// Solves digit-removal, if `place` is the digit to remove. It gives up unless `capacity` holds.
std::string RemovalInC(const std::string& place = "i % d", const std::string& capacity = "1") {
  return "#include <stdio.h>\n#include <stdlib.h>\n"
         "int main() { int n, x; scanf(\"%d\", &n); if (!(" +
         capacity +
         ")) return 1;\n"
         "for (int i = 0; i < n; ++i) { scanf(\"%d\", &x); int d = 0, p = 1;\n"
         "for (int r = x; r; r /= 10) ++d; for (int k = 0; k < " +
         place + "; ++k) p *= 10;\nprintf(\"%d \", x / p / 10 * p + x % p); } }\n";
}

const std::string kOddName = "=1+1;@x <b>Ștefan's \"tema\" `touch hit` $(touch hit)\x1b[2J";

void HandInAClass(const Workspace& here) {
  here.Write("class/Student A_123_submission/main.c", RemovalInC());
  here.Write("class/Student A_123_submission/bin/main.exe", "MZ");
  here.Write("class/Student B/main.c", RemovalInC("0"));
  here.Write("class/Student C.c", "int main() { oops }");
  here.Write("class/" + kOddName + "/main.c", "int main() { __builtin_putchar(255); }");
}

nlohmann::json RowNamed(const std::string& output, const std::string& name) {
  for (const nlohmann::json& row : nlohmann::json::parse(output)) {
    if (row["name"].get<std::string>().starts_with(name)) return row;
  }
  FAIL("no row for " << name << " in " << output);
  return {};
}

TEST_CASE("judge ranks a class, and a file's name stays text everywhere") {
  const Workspace here;
  HandInAClass(here);
  const ProcessResult result = here.Run(
      {"judge", "test2", "class", "--size", "10", "--json", "--csv", "marks.csv", "--out", "out"});
  INFO(result.errors);
  REQUIRE(result.exit_status == 1);
  CHECK(Contains(result.errors, "skipped Student A_123_submission/bin/main.exe"));
  CHECK(!Contains(result.errors, "\x1b"));

  const nlohmann::json best = nlohmann::json::parse(result.output).at(0);
  CHECK(best["program"] == "class/Student A_123_submission/main.c");
  CHECK(best["score"] == 100);
  CHECK(best["subtasks"].dump() == R"([{"earned":100,"max_size":10,"min_size":1,"points":100}])");
  CHECK(RowNamed(result.output, "Student C")["subtasks"][0]["earned"] == 0);
  CHECK(RowNamed(result.output, "Student B")["counterexample"] == "2\n10 10\n");
  CHECK(RowNamed(result.output, "Student C")["verdict"] == "CE");
  CHECK(RowNamed(result.output, "=1+1")["verdict"] == "WA");

  CHECK(Contains(here.Read("marks.csv"), "\"'=1+1;'@x <b>Ștefan's \"\"tema\"\""));
  CHECK(Contains(here.Read("out/leaderboard.html"), "&lt;b&gt;Ștefan"));
  CHECK(!Contains(here.Read("out/leaderboard.html"), "<b>"));
  CHECK(!Contains(here.Read("out/leaderboard.svg"), "<b>"));
  CHECK(here.Shell("find . -name hit").output.empty());
  const std::string feedback = here.Read("out/feedback/Student B_main.c.txt");
  CHECK(Contains(feedback, "expected  1 0\n  got       1 1\n"));
  CHECK(!Contains(feedback, "Student A"));
}

TEST_CASE("judge --anonymous shows no name, except in the files to hand back") {
  const Workspace here;
  HandInAClass(here);
  const ProcessResult result = here.Shell(R"(
    "$0" judge test2 class --size 2 --anonymous --csv marks.csv --out out 2>&1
    "$0" judge test2 class --size 2 --anonymous --json 2>&1
    cat marks.csv out/leaderboard.{html,svg,gp,dat})");
  CHECK(Contains(result.output, "Program "));
  CHECK(!Contains(result.output, "Student"));
  CHECK(!Contains(result.output, "tefan"));
  CHECK(Contains(here.Read("out/feedback/Student C.c.txt"), "you are Program "));
}

TEST_CASE("a race lists aliases in their own order, which tells nothing of the names'", "[slow]") {
  const Workspace here;
  for (const char letter : std::string("abcdef"))
    here.Write(std::string("class/student-") + letter + ".cc", "#error");
  const std::string files = GENERATE("class", "--approach \"$(ls class/* | paste -sd,)\"");
  const ProcessResult result = here.Shell("\"$0\" compare test2 --size 2 --anonymous " + files +
                                          " --json | grep -o 'Program [A-Z0-9]*' | uniq >listed;"
                                          "LC_ALL=C sort -c listed && wc -l <listed");
  CHECK(result.output == "6\n");
}

TEST_CASE("an alias is steady for one teacher, and cannot be had from the name alone") {
  const Workspace here;
  here.Write("Student A.py", "");
  const auto alias = [&](const std::string& state) {
    const ProcessResult result =
        here.Run({"judge", "test2", "Student A.py", "--input", "-", "--anonymous", "--json"},
                 "1 10", {"XDG_STATE_HOME=" + here.Path(state).string()});
    return nlohmann::json::parse(result.output).at(0).at("student").get<std::string>();
  };
  const std::string first = alias("teacher");
  CHECK(alias("teacher") == first);
  CHECK(alias("student") != first);
  CHECK(here.Shell("stat -c %a teacher/digitlab/*; ls -A teacher/digitlab").output ==
        "600\nalias-secret\n");
  CHECK(alias("Student A.py/no folder") != first);
}

TEST_CASE("a class's archive is marked by one command, with a row for each student") {
  const Workspace here;
  const auto hand_in = [&](char student, const std::string& file, const std::string& text) {
    here.Write(std::string("class/Student ") + student + "_1_assignsubmission_file_/" + file, text);
  };
  hand_in('A', "main.c", RemovalInC());
  hand_in('A', "tempCodeRunnerFile.c", "++d;");
  hand_in('B', "main.c", RemovalInC("0"));
  hand_in('C', "main.exe", "MZ");
  const ProcessResult result = here.Shell(R"(
    tar -czf class.tar.gz class && rm -r class && mkdir scratch
    TMPDIR=$PWD/scratch "$0" judge test2 class.tar.gz --size 10 --csv marks.csv --csv-style semicolon --out out)");
  INFO(result.output << result.errors);
  REQUIRE(result.exit_status == 1);
  CHECK(std::filesystem::is_empty(here.Path("scratch")));
  CHECK(Contains(result.errors, "Student A: judged main.c: passed over tempCodeRunnerFile.c"));
  const std::string key = "AC: accepted; WA: wrong answer; NJ: not judged.";
  CHECK(Contains(result.output, key));
  CHECK(Contains(result.output, "\n1  Student A  AC"));
  CHECK(Contains(here.Read("out/leaderboard.html"), key));

  const std::string marks = here.Read("marks.csv");
  CHECK(std::ranges::count(marks, '\n') == 4);
  CHECK(marks.starts_with("student;score;place;name;program;"));
  CHECK(Contains(marks, "\n\"Student A\";100;1;"));
  CHECK(Contains(marks, ";10;0,"));
  CHECK(Contains(marks, "\n\"Student C\";0;3;"));
  CHECK(Contains(marks, "can be judged\";;\r\n"));

  const std::size_t start = result.output.find("replay") + std::string("replay").size();
  const ProcessResult again =
      here.Shell(result.output.substr(start, result.output.find('\n', start) - start) + " --json");
  REQUIRE(nlohmann::json::parse(again.output).size() == 1);
  CHECK(RowNamed(again.output, "class/Student B")["student"] == "Student B");
}

TEST_CASE("a missing compiler stops the run, and skips no student") {
  const Workspace here;
  here.Write("class/a.c", RemovalInC());
  here.Write("class/b.pas", "begin end.");
  if (here.Shell("bwrap --dev-bind / / true").exit_status != 0)
    SkipTest("bubblewrap does not work here");
  const ProcessResult result = here.Shell(
      R"sh(bwrap --dev-bind / / --ro-bind class/a.c "$(readlink -f /usr/bin/fpc)" "$0" judge test2 class)sh");
  CHECK(result.exit_status == 3);
  CHECK(result.output.empty());
  CHECK(Contains(result.errors, "Pascal needs fpc"));
}

TEST_CASE("a disk too full to unpack on is our failure, not the student's") {
  const Workspace here;
  here.Write("a/main.c", RemovalInC() + std::string(300'000, ' '));
  here.Write("class/b.c", RemovalInC());
  const ProcessResult result = here.Shell(
      R"(tar -czf class/a.tar.gz a; trap '' XFSZ; ulimit -f 200; "$0" judge test2 class --list)");
  CHECK(result.exit_status == 3);
  CHECK(Contains(result.errors, "cannot unpack"));
}

TEST_CASE("the replay command shows the failure again") {
  const Workspace here;
  const bool small = GENERATE(true, false);
  here.Write(kOddName + ".c",
             small ? RemovalInC("0") : RemovalInC("i % d", "n < 50 || system(\"yes\")"));
  const std::string output =
      here.Run({"judge", "test2", ".", "--size", "50", "--time", "2"}).output;
  const std::size_t start = output.find("replay") + std::string("replay").size();
  const ProcessResult again = here.Shell(output.substr(start, output.find('\n', start) - start));
  INFO(output << again.errors);
  CHECK(again.exit_status == 1);
  CHECK(Contains(again.output, small ? "got       1 1\n" : "kept printing"));
  CHECK(Contains(again.output,
                 "1 test, up to n = " + std::string(small ? "2" : "50") + ", with 2 s"));
}

TEST_CASE("judge refuses bad usage before it runs anything, and keeps the user's files") {
  const Workspace here;
  here.Write("a.c", RemovalInC());
  here.Write("notes/read me.txt", "");
  here.Write("out/leaderboard.html", "mine");
  permissions(here.Path("out/leaderboard.html"), std::filesystem::perms::owner_read);
  for (const std::string flags :
       {"missing.c", "notes", "a.c --limits strict", "a.c --time 0", "a.c --secret 12",
        "a.c --size 0", "a.c --csv a.c", "a.c --out out", "a.c --input a.c", "a.c --tests none",
        "a.c --csv m.csv --csv-style tab", "a.c --csv-style comma"}) {
    const ProcessResult result = here.Shell("\"$0\" judge test2 " + flags);
    INFO(flags << ": " << result.errors);
    CHECK(result.exit_status == 2);
    CHECK(result.output.empty());
  }
  CHECK(here.Read("a.c") == RemovalInC());
  CHECK(here.Read("out/leaderboard.html") == "mine");
}

TEST_CASE("judge says when a test's first line is taken for a title") {
  const Workspace here;
  here.Write("a.py", "print(4)");
  CHECK(Contains(here.Run({"judge", "test2", "a.py", "--input", "-"}, "n = 2\n1 42").errors,
                 "line 1 of the given input was taken for a title, so the count is 1."));
}

TEST_CASE("Ctrl-C leaves no process and no scratch folder") {
  const Workspace here;
  const std::string path = GENERATE("$PATH", "/nowhere");
  const ProcessResult result = here.Shell("path=" + path + R"(
    set -m
    mkdir scratch
    nap="sleep 876.$$"
    printf '#!/bin/sh\nsetsid %s &\nwait\n' "$nap" > wrapper; chmod +x wrapper
    napping() { cat /proc/[0-9]*/cmdline 2> /dev/null | tr '\0' ' ' | grep -q "sleep 876[.]$$"; }
    TMPDIR=$PWD/scratch PATH=$path "$0" judge test2 wrapper --time 100 & judge=$!
    for try in {1..600}; do napping && echo started && break; sleep 0.05; done
    kill -INT $judge
    set +m
    wait $judge; echo "status $?"
    napping && echo survived
    ls scratch)");
  CHECK(result.output == "started\nstatus 130\n");
}

TEST_CASE("compare races whole programs, and never times a wrong one", "[slow]") {
  const Workspace here;
  here.Write("right.c", RemovalInC());
  here.Write("small.c", RemovalInC("i % d", "n <= 1000"));
  here.Write("sly.c", RemovalInC("(n == 3 ? 0 : i % d)"));
  const ProcessResult result =
      here.Run({"compare", "test2", ".", "--approach", "arithmetic,simd", "--json"});
  INFO(result.errors);
  CHECK(result.exit_status == 1);
  for (const char* name : {"right.c", "arithmetic", "simd"}) {
    CHECK(RowNamed(result.output, name)["scope"] == "process");
    CHECK(RowNamed(result.output, name)["seconds"] > 0);
  }
  CHECK(Contains(result.output, "\"size\": 1000000"));
  CHECK(RowNamed(result.output, "small.c")["size"] == 1000);
  CHECK(RowNamed(result.output, "small.c")["correct"] == true);
  CHECK(RowNamed(result.output, "sly.c")["correct"] == false);
  CHECK(RowNamed(result.output, "sly.c")["seconds"].is_null());
}

TEST_CASE("compare gives a program the secrets that our strategies get", "[slow]") {
  const Workspace here;
  here.Write("mine.cpp", here.Run({"export", "guessing", "--approach", "two-pass"}).output);
  const ProcessResult result = here.Run(
      {"compare", "guessing", "mine.cpp", "--approach", "two-pass", "--size", "5", "--json"});
  INFO(result.errors);
  REQUIRE(result.exit_status == 0);
  for (const char* key : {"mean_queries", "worst_queries", "points", "games"}) {
    CHECK(RowNamed(result.output, "mine.cpp")[key] == RowNamed(result.output, "two-pass")[key]);
  }
}

}  // namespace
}  // namespace digitlab
