#include "approaches/problems.h"
#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

TEST_CASE("export uses the original files, or with --stdio the console") {
  const Workspace here;
  CHECK(Contains(here.Run({"export", "test2"}).output, "\"test2.in\""));
  const ProcessResult console = here.Run({"export", "test2", "--stdio"});
  CHECK(Contains(console.output, "the arithmetic approach"));
  CHECK(!Contains(console.output, "test2.in"));
}

TEST_CASE("export refuses a vector approach, and names those that it takes") {
  CheckRefused(Workspace().Run({"export", "bosumflat", "--approach", "wide-tree"}), "sort-fenwick");
}

TEST_CASE("a pack holds the starter, the lab file, the samples and the statement") {
  const Workspace here;
  const std::vector<std::string> pack = {"export", "bosumflat", "--pack", "week 1"};
  REQUIRE(here.Run(pack).exit_status == 0);
  CHECK(here.Run(pack).exit_status == 0);
  CHECK(here.Read("week 1/solution.cpp") == here.Run({"export", "bosumflat", "--starter"}).output);
  CHECK(here.Read("week 1/lab.cpp") == here.Run({"export", "bosumflat", "--lab"}).output);
  CHECK(here.Read("week 1/samples/1.out") == "3 4 4 3 2\n");
  CHECK(Contains(here.Read("week 1/statement.md"), "Cristian Dospra"));
  CHECK(Contains(here.Read("week 1/statement.md"), "| 1,001 to 5,000 | 50 |"));
  CHECK(Contains(here.Read("week 1/statement.ro.md"), "| 1\u00a0001–5\u00a0000 | 50 |"));
  CHECK(Contains(here.Read("week 1/statement.lv.md"), "## Kas jādara"));
  CHECK_FALSE(exists(here.Path("week 1/digitlab-kept-1")));
}

TEST_CASE("each starter compiles, and solves nothing", "[slow]") {
  for (const Problem& problem : AllProblems()) {
    const Workspace here;
    REQUIRE(here.Run({"export", problem.name, "--pack", "."}).exit_status == 0);
    const ProcessResult judged = here.Run({"judge", problem.name, "solution.cpp", "--size", "10"});
    CHECK(Contains(judged.output, "solution.cpp: WA"));
  }
}

TEST_CASE("one filled-in lab file runs alone, in the judge and as an approach", "[slow]") {
  const std::string name = GENERATE("bosumflat", "guessing");
  const bool batch = Unwrap(FindProblem(name))->batch.has_value();
  const Workspace here;
  std::string lab = here.Run({"export", name, "--lab"}).output;
  // The approach without its main(), in place of the empty function.
  std::string function = here.Run({"export", name}).output;
  function.erase(function.find(batch ? "int main()" : "int ask_the_judge"));
  const std::size_t start = lab.find(batch ? "Numbers solve(" : "void play(");
  here.Write("lab.cpp", lab.replace(start, lab.find("// -----") - start, function));

  CHECK(here.Shell("g++ -o lab lab.cpp && ./lab").exit_status == 0);
  CHECK(Contains(here.Run({"judge", name, "lab.cpp", "--size", "10"}).output, "AC: accepted"));
  CHECK(here.Run({"explain", name, "--approach", "lab.cpp", "--print"}).exit_status == 0);
}

TEST_CASE("the practice referee gives the judge's points", "[slow]") {
  const Workspace here;
  const ProcessResult built = here.Shell(R"(set -e
    "$0" export guessing --pack .
    "$0" export guessing --approach yes-no > yes-no.cpp
    g++ -std=c++11 -Wall -Werror -o referee referee.cpp
    g++ -o yes-no yes-no.cpp)");
  INFO(built.errors);
  REQUIRE(built.exit_status == 0);
  CHECK(Contains(here.Shell("./referee ./yes-no").output, "Total: 70 of 100"));
  const ProcessResult game = here.Shell("./referee ./yes-no 36");
  CHECK(game.exit_status == 0);
  CHECK(Contains(game.output, "36  gets 0"));
  CHECK(Contains(here.Shell("./referee /bin/true 36").output, "ended before it won"));
  CHECK(Contains(here.Shell("./referee /bin/cat 36").output, "'2' is not 2 digits"));
  CHECK(here.Shell("./referee ./yes-no 3x").exit_status == 2);
}

}  // namespace
}  // namespace digitlab
