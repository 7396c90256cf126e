// compare, bench and plot on a problem folder.
#include <nlohmann/json.hpp>
#include <set>

#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

// The input is n, and the answer is twice that. `first` runs once it has been read.
std::string Doubler(const std::string& first = "") {
  return "#include <stdio.h>\nint main(void) { long n; if (scanf(\"%ld\", &n) != 1) return 1;\n" +
         first + "\nprintf(\"%ld\\n\", 2 * n); return 0; }\n";
}

void PutFile(const Workspace& here, const std::string& name, const std::string& text) {
  create_directories(here.Path(name).parent_path());
  here.Write(name, text);
}

void WriteDoubling(const Workspace& here, bool shapes = true) {
  PutFile(here, "twice/problem.yaml", "limits:\n  time_limit: 0.2\n");
  PutFile(here, "twice/submissions/accepted/shift.c", Doubler());
  if (!shapes) return;
  PutFile(here, "twice/digitlab.yaml", "subtasks:\n  - size: 1000\n    points: 100\n");
  PutFile(here, "twice/shapes/plain.c",
          "#include <stdio.h>\nint main(int c, char** v) { puts(v[c - 2]); return 0; }\n");
}

nlohmann::json RowsOfRace(const ProcessResult& result, int exit_status = 0) {
  CAPTURE(result.errors);
  REQUIRE(result.exit_status == exit_status);
  return nlohmann::json::parse(result.output);
}

std::set<std::size_t> RacedSizes(const nlohmann::json& rows, const std::string& name,
                                 bool correct = true) {
  std::set<std::size_t> sizes;
  for (const auto& row : rows) {
    if (row.at("name") == name && row.at("correct") == correct)
      sizes.insert(row.at("size").get<std::size_t>());
  }
  return sizes;
}

}  // namespace

TEST_CASE("a folder's approaches race on a ladder, with start-up and reading apart", "[slow]") {
  const Workspace here;
  WriteDoubling(here);
  PutFile(here, "twice/submissions/accepted/add.py", "n = int(input())\nprint(n + n)\n");
  PutFile(here, "twice/submissions/wrong_answer/thrice.c", Doubler("n += n / 2;"));
  const auto rows = RowsOfRace(here.Run({"compare", "./twice", "--json", "--out", "plots"}));
  CHECK(RacedSizes(rows, "shift.c").size() >= 7);
  CHECK(*RacedSizes(rows, "add.py").rbegin() == 1000);
  CHECK(rows.size() == 2 * RacedSizes(rows, "shift.c").size());
  for (const auto& row : rows) {
    CHECK(row.at("scope") == "process");
    CHECK(row.at("startup_seconds") > 0);
    CHECK(row.at("reading_seconds") > 0);
  }
  const std::string growth = here.Read("plots/twice-compare-growth.svg");
  CHECK(Contains(growth, "Python start-up"));
  CHECK(Contains(growth, "Python reading"));
  CHECK(Contains(growth, " -O2"));
  CHECK(Contains(growth, "; input: plain"));
  CHECK(exists(here.Path("plots/twice-compare.png")));
}

TEST_CASE("a named program races as far as it goes, unless it is wrong", "[slow]") {
  const Workspace here;
  WriteDoubling(here);
  here.Write("shift.c", Doubler("if (n > 500) for (;;);"));
  const ProcessResult slow = here.Run({"compare", "./twice", "shift.c", "--size", "5,50"});
  CHECK(slow.exit_status == 0);
  CHECK(Contains(slow.output, "./shift.c"));
  CHECK(Contains(slow.output, "(C start-up and reading)"));

  here.Write("late.c", Doubler("if (n == 1000) ++n;"));
  here.Write("broken.c", "int main(");
  const auto rows = RowsOfRace(
      here.Run({"compare", "./twice", "late.c", "broken.c", "--size", "5", "--json"}), 1);
  CHECK(RacedSizes(rows, "late.c", false) == std::set<std::size_t>{5});
  CHECK(RacedSizes(rows, "broken.c", false) == std::set<std::size_t>{5});
  CHECK(RacedSizes(rows, "shift.c") == std::set<std::size_t>{5});
}

TEST_CASE("a slow approach may drop out, but a wrong one is the folder's fault", "[slow]") {
  const Workspace here;
  WriteDoubling(here);
  const std::string slow = "twice/submissions/time_limit_exceeded/slow.c";
  PutFile(here, slow, Doubler("if (n > 7) return 1;"));
  const ProcessResult raced = here.Run({"compare", "./twice", "--size", "7,8,9", "--json"});
  CHECK(RacedSizes(RowsOfRace(raced), "slow.c") == std::set<std::size_t>{7});
  CHECK(RacedSizes(RowsOfRace(raced), "slow.c", false).empty());
  CHECK(Contains(raced.errors, "slow.c drops out"));

  PutFile(here, slow, Doubler("if (n > 7) ++n;"));
  const ProcessResult wrong = here.Run({"compare", "./twice", "--size", "7,8", "--seed", "3"});
  CheckRefused(wrong, slow);
  CheckRefused(wrong, "gen --size 8 --shape plain --seed 3");
}

TEST_CASE("a folder's programs are chosen by name, built at each level, and counted", "[slow]") {
  const Workspace here;
  WriteDoubling(here);
  PutFile(here, "twice/submissions/accepted/other.c", Doubler());
  CheckRefused(here.Run({"compare", "./twice", "--approach", "mine"}), "other.c, shift.c");
  CheckRefused(here.Run({"compare", "./twice", "--size", "0"}), "runs from 1");
  const auto rows = RowsOfRace(here.Run({"compare", "./twice", "--approach", "shift", "--size", "9",
                                         "--opt", "0,2", "--why", "--json"}));
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].at("opt") != rows[1].at("opt"));
  CHECK(rows[0].at("name") == "shift.c");
  CHECK(rows[0].at("instructions") > 0);
  CHECK(rows[0].at("instructions") != rows[1].at("instructions"));
  CHECK_FALSE(rows[0].contains("allocations"));
}

TEST_CASE("a folder with no shapes races on its tests, and makes up no size", "[slow]") {
  const Workspace here;
  WriteDoubling(here, /*shapes=*/false);
  for (const std::string n : {"1", "2", "3"}) PutFile(here, "twice/data/secret/" + n + ".in", n);
  const auto rows = RowsOfRace(here.Run({"compare", "./twice", "--json"}));
  REQUIRE(rows.size() == 1);
  CHECK(rows[0].at("size").is_null());
  CHECK(rows[0].at("tests") == 3);
  CheckRefused(here.Run({"compare", "./twice", "--size", "5"}), "no generator");

  CHECK(Contains(here.Run({"bench", "./twice", "--smoke", "--out", "a"}).output, "3 tests"));
  CHECK(here.Run({"plot", "a", "--out", "a"}).output == "a/twice-ranking.png\n");
  CHECK(Contains(here.Read("a/twice-ranking.svg"), "twice on 3 tests"));
}

TEST_CASE("what bench writes for a folder is drawn, whatever its programs are called", "[slow]") {
  const Workspace here;
  WriteDoubling(here);
  here.Write("twice/shapes/second.c", here.Read("twice/shapes/plain.c"));
  PutFile(here, "twice/submissions/accepted/`touch x`'\"{^_@\n" + std::string(60, 'w') + ".c",
          Doubler());
  PutFile(here, "twice/submissions/time_limit_exceeded/never.c", Doubler("return 1;"));
  REQUIRE(here.Run({"bench", "./twice", "--smoke", "--out", "a"}).exit_status == 0);
  CHECK(here.Run({"plot", "a", "--out", "a"}).output ==
        "a/twice-ranking.png\na/twice-time.png\na/twice-shapes.png\n");
  CHECK(Contains(here.Read("a/twice-ranking.svg"), "`touch x`"));
  CHECK(Contains(here.Read("a/twice-ranking.svg"), "dropped out"));
  CHECK(here.Run({"plot", "a", "a", "--out", "b"}).exit_status == 0);
  CHECK(Contains(here.Read("b/twice-pooled.svg"), "shift.c"));
}

TEST_CASE("a folder's game counts queries against size", "[slow]") {
  const Workspace here;
  std::filesystem::copy(DIGITLAB_SOURCE_DIR "/approaches/examples/guess-number", here.Path("guess"),
                        std::filesystem::copy_options::recursive);
  here.Write("guess/digitlab.yaml", "subtasks:\n  - size: 1000\n    points: 100\n");
  const auto rows = RowsOfRace(here.Run({"compare", "./guess", "--size", "100", "--json"}));
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].at("name") == "halving.cpp");
  CHECK(rows[0].at("worst_queries") == 7);
  CHECK(rows[1].at("worst_queries") == 100);
  CHECK_FALSE(rows[0].contains("points"));

  here.Write("endless.c", "int main(void) { for (;;); }");
  const ProcessResult slow =
      here.Run({"compare", "./guess", "endless.c", "--approach", "halving", "--size", "2,3"});
  CHECK(slow.exit_status == 0);
  CHECK(Contains(slow.errors, "endless.c drops out: it needs over 1 s at n = 2"));

  const ProcessResult measured = here.Run({"bench", "./guess", "--smoke", "--out", "a"});
  CHECK(Contains(measured.output, "worst seen"));
  CHECK_FALSE(Contains(measured.output, "adversary"));
  REQUIRE(here.Run({"plot", "a", "--out", "a"}).exit_status == 0);
  CHECK_FALSE(Contains(here.Read("a/guess-queries.svg"), "the limit"));
}

}  // namespace digitlab
