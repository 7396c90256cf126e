#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"
#include "bench/run/compile/compile_command.h"

namespace digitlab {
namespace {

nlohmann::json RowsOf(const ProcessResult& result, int exit_status = 0) {
  INFO(result.errors);
  REQUIRE(result.exit_status == exit_status);
  return nlohmann::json::parse(result.output);
}

void NeedClang() {
  if (FindCompiler("clang++").empty()) SkipTest("clang++ is not installed");
}

// Wrong unless the condition holds when it is compiled.
void WriteRightIf(const Workspace& here, const std::string& condition) {
  here.Write(
      "mine.cc",
      "#if " + condition +
          "\n#include \"approaches/bosumflat/pairs.cc\"\n#else\n"
          "#include \"common/numbers.h\"\nNumbers solve(const Numbers&) { return {}; }\n#endif\n");
}

TEST_CASE("each compiler and each set of flags builds the same source", "[slow]") {
  NeedClang();
  const Workspace here;
  WriteRightIf(here, "defined __clang__ && defined __OPTIMIZE_SIZE__ && __cplusplus > 201703");
  const auto rows = RowsOf(
      here.Run({"compare", "bosumflat", "--approach", "mine.cc", "--size", "50", "--json",
                "--compiler", "g++,clang++", "--flags", "-Os -std=c++20", "--why", "--out", "."}),
      1);
  REQUIRE(rows.size() == 4);
  for (const auto& row : rows) {
    CHECK(row["name"] == "mine.cc");
    CHECK(row["correct"] == (row["compiler"] == "clang++" && row["flags"] == "-Os -std=c++20"));
    CHECK(row.contains("instructions") == row["correct"]);
  }
  const std::string compilers =
      nlohmann::json::parse(here.Read("results.json"))["machine"]["compiler"];
  CHECK(compilers.starts_with("g++ 1"));
  CHECK(Contains(compilers, " and clang++ "));
}

TEST_CASE("CXX chooses the compiler, or a note says that it does not") {
  NeedClang();
  const Workspace here;
  WriteRightIf(here, "defined __clang__");
  const auto rows = RowsOf(
      here.Run({"compare", "bosumflat", "--approach", "mine.cc,pairs", "--size", "50", "--json"},
               "", {"CXX=clang++"}));
  CHECK(rows[0]["compiler"] == "clang++");
  const ProcessResult absent =
      here.Run({"compare", "bosumflat", "--size", "50"}, "", {"CXX=absent++"});
  CHECK(absent.exit_status == 0);
  CHECK(Contains(absent.errors, "CXX names absent++"));
}

TEST_CASE("a vector approach builds for this very CPU", "[slow]") {
  const Workspace here;
  const ProcessResult race = here.Run(
      {"compare", "digit-removal", "--approach", "simd", "--flags=-march=native", "--out", "."});
  INFO(race.errors);
  CHECK(race.exit_status == 0);
  CHECK(Contains(race.output, "as usual  -march=native"));
  CHECK(Contains(here.Read("digit-removal-compare-builds.svg"), "against the usual build"));
}

TEST_CASE("a compiler or a flag that will not do is refused, and blames nobody") {
  const Workspace here;
  CheckRefused(here.Run({"compare", "bosumflat", "--compiler", "absent++"}),
               "absent++ is not installed", 3);
  CheckRefused(here.Run({"compare", "bosumflat", "--flags", "-fno-such-thing"}), "-fno-such-thing");
  CheckRefused(here.Run({"compare", "bosumflat", "--compiler", "gcc"}), "does not link C++");
  CheckRefused(here.Run({"compare", "bosumflat", "--flags", "-fsyntax-only"}), "made no program");
  CheckRefused(here.Run({"compare", "bosumflat", "--flags", "-fsanitize=address"}), "sanitizer");
  CheckRefused(here.Run({"compare", "bosumflat", "--flags", "O2"}), "--flags takes");
  CheckRefused(here.Run({"compare", "bosumflat", "--opt", "0,1,2,3", "--flags", "-DA,-DB,-DC,-DD"}),
               "20 ways");
  CheckRefused(here.Run({"compare", "guessing", "--compiler", "g++"}), "about time");
}

TEST_CASE("plot draws again just what any kind of compare drew", "[slow]") {
  const Workspace here;
  WriteRightIf(here, "0");
  REQUIRE(here.Run({"new", "folder"}).exit_status == 0);
  REQUIRE(
      here.Shell(
              "\"$0\" export bosumflat > 'a whole program with a name of over forty letters.cpp'")
          .exit_status == 0);
  for (const std::string race :
       {"bosumflat --approach mine.cc,pairs --size 10,20,40 --why --predict 1000",
        "digit-removal --approach string,text-splice --size 50", "guessing --size 3,5",
        "bosumflat *.cpp --approach pairs --size 50", "./folder --size 10,20 --flags -Os"}) {
    const ProcessResult result =
        here.Shell("rm -rf a b; \"$0\" compare " + race +
                   " --out a; mkdir b; cp a/results.json b && \"$0\" plot b && ls b/*compare*.pdf "
                   "&& diff -r a b && \"$0\" plot a b --json > ratios && grep '\"ratio\": 1.0' "
                   "ratios && ! grep true ratios");
    INFO(race << result.output << result.errors);
    CHECK(result.exit_status == 0);
  }
}

TEST_CASE("two runs give their ratios, and each run keeps its own figures", "[slow]") {
  const Workspace here;
  for (const std::string approach : {"sort_fenwick", "nested_loops"}) {
    here.Write("mine.cc", "#include \"approaches/bosumflat/" + approach + ".cc\"\n");
    REQUIRE(here.Run({"compare", "bosumflat", "--approach", "mine.cc,pairs", "--size", "1000,2000",
                      "--out", approach})
                .exit_status == 0);
  }
  const auto rows = RowsOf(here.Run({"plot", "sort_fenwick", "nested_loops", "--json"}));
  REQUIRE(rows.size() == 4);
  const auto seconds = [&](const std::string& run) {
    return nlohmann::json::parse(here.Read(
        run + "/results.json"))["problems"][0]["batch"]["measurements"][3]["seconds"]["median"]
        .get<double>();
  };
  CHECK(rows[3]["problem"] == "bosumflat");
  CHECK(rows[3]["name"] == "mine.cc");
  CHECK(rows[3]["size"] == 2000);
  CHECK(rows[3]["ratio"].get<double>() ==
        Approx(seconds("nested_loops") / seconds("sort_fenwick")));
  CHECK(Contains(here.Read("digitlab-results/bosumflat-ratio.svg"),
                 "B is nested_loops: mine.cc edited"));
  CHECK(here.Read("digitlab-results/bosumflat-overlay.pdf").starts_with("%PDF"));

  REQUIRE(here.Shell("cp sort_fenwick/results.json ana.json; cp nested_loops/results.json "
                     "ion.json; \"$0\" plot ana.json && \"$0\" plot ion.json")
              .exit_status == 0);
  CHECK(here.Read("ana-figures/bosumflat-compare.dat") !=
        here.Read("ion-figures/bosumflat-compare.dat"));
  CheckRefused(here.Run({"plot", "ana.json", "--json"}), "two runs");
}

TEST_CASE("compare does not write over a benchmark's results, or another race's") {
  const Workspace here;
  REQUIRE(here.Run({"bench", "guessing", "--smoke", "--out", "."}).exit_status == 0);
  const std::string benchmark = here.Read("results.json");
  REQUIRE(here.Run({"compare", "guessing", "--size", "3", "--out", "."}).exit_status == 0);
  CHECK(here.Read("results.kept-1.json") == benchmark);
  const std::string race = here.Read("results.json");
  REQUIRE(here.Run({"compare", "guessing", "--size", "4", "--out", "."}).exit_status == 0);
  CHECK(here.Read("results.kept-2.json") == race);
  REQUIRE(here.Run({"compare", "guessing", "--size", "4,5", "--out", "."}).exit_status == 0);
  CHECK_FALSE(exists(here.Path("results.kept-3.json")));
}

TEST_CASE("results name the commit that digitlab was built from") {
  const Workspace here;
  const ProcessResult known =
      here.Shell("test -e " DIGITLAB_SOURCE_DIR "/.git && git -C " DIGITLAB_SOURCE_DIR
                 " rev-parse --short=7 HEAD");
  if (known.exit_status != 0) SkipTest("this is no git checkout");
  REQUIRE(here.Run({"bench", "guessing", "--smoke", "--out", "."}).exit_status == 0);
  CHECK(Contains(here.Read("results.json"), "\"commit\": \"" + known.output.substr(0, 7)));
}

}  // namespace
}  // namespace digitlab
