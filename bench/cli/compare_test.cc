#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"
#include "common/os/parallel.h"

namespace digitlab {
namespace {

// By name, and by size where there are several.
std::map<std::string, nlohmann::json> ComparedRows(const Workspace& workspace,
                                                   std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"compare", "--json"});
  const ProcessResult result = workspace.Run(arguments);
  INFO(result.errors);
  REQUIRE(result.exit_status == 0);
  std::map<std::string, nlohmann::json> rows;
  for (const auto& row : nlohmann::json::parse(result.output)) {
    CHECK(row.at("correct") == true);
    CHECK(
        rows.emplace(row.at("name").get<std::string>() + "@" + row.at("size").dump(), row).second);
  }
  return rows;
}

}  // namespace

TEST_CASE("compare ranks the core approaches, and draws their growth") {
  const Workspace workspace;
  const ProcessResult result =
      workspace.Run({"compare", "bosumflat", "--size", "200,100", "--out", "a folder"});
  CHECK(result.exit_status == 0);
  CHECK(Contains(result.output, "vs sort-fenwick"));
  CHECK(Contains(result.output, "100 → 200"));
  CHECK_FALSE(Contains(result.output, "merge-count"));
  CHECK_FALSE(Contains(result.output, "\033"));
  CHECK(Contains(workspace.Read("a folder/bosumflat-compare.svg"), "N = 200"));
  CHECK(Contains(workspace.Read("a folder/bosumflat-compare-growth.svg"), ">O(N²)"));
}

TEST_CASE("compare times a text-to-text approach against text-to-text times") {
  const auto rows = ComparedRows({}, {"test2", "--approach", "text-splice,string,string"});
  REQUIRE(rows.size() == 2);
  CHECK(rows.at("text-splice@1000").at("scope") == "text");
  CHECK(rows.at("string@1000").at("scope") == "solve");
  CHECK(rows.at("string@1000").at("seconds") > 0);
  CHECK(rows.at("string@1000").at("text_seconds") > 0);
}

TEST_CASE("a threaded approach has a thread for each core, and is marked with them") {
  if (Threads() == 1) SkipTest("it needs two cores");
  const Workspace here;
  const auto rows = ComparedRows(here, {"digit-removal", "--approach", "simd,simd-threads"});
  CHECK(rows.at("simd@1000").at("threads") == 1);
  CHECK(rows.at("simd-threads@1000").at("threads") == Threads());
  const std::string mark = "simd-threads (" + std::to_string(Threads()) + " threads)";
  CHECK(Contains(
      here.Run({"compare", "test2", "--approach", "simd,simd-threads", "--out", "."}).output,
      mark));
  CHECK(Contains(here.Read("digit-removal-compare.dat"), mark));
  for (const auto& row : nlohmann::json::parse(here.Run({"list", "--json"}).output))
    CHECK(row.at("threads") ==
          (row.at("approach").get<std::string>().ends_with("-threads") ? Threads() : 1));
}

TEST_CASE("compare takes the user's own input or secret") {
  const Workspace workspace;
  workspace.Write("mine.in", "3\r\n10 10 105\r\n");
  workspace.Write("secret.txt", "0917\r\n");
  CHECK(ComparedRows(workspace, {"digit-removal", "--input", "mine.in"}).contains("simd@3"));
  const auto rows =
      ComparedRows(workspace, {"guessing", "--input", "secret.txt", "--approach", "two-pass"});
  CHECK(rows.at("two-pass@4").at("games") == 1);

  CheckRefused(workspace.Run({"compare", "guessing", "--input", "mine.in"}), "mine.in");
}

TEST_CASE("compare counts queries, and skips a strategy past its largest size") {
  const auto rows =
      ComparedRows({}, {"guessing", "--size", "2,12", "--approach", "enumerate,yes-no"});
  CHECK_FALSE(rows.contains("enumerate@12"));
  CHECK(rows.at("enumerate@2").at("points") == 0);
  const nlohmann::json& row = rows.at("yes-no@12");
  CHECK(row.at("points") == 70);
  CHECK(row.at("proved_bound") == 109);
  CHECK(row.at("mean_queries") < row.at("worst_queries"));
  CHECK(row.at("worst_queries") <= row.at("adversary_queries"));
}

TEST_CASE("compare refuses bad usage, and prints nothing") {
  const std::map<std::string, std::string> complaints = {
      {"bosumflat --approach pears", "choose from nested-loops, pairs"},
      {"bosumflat --shape round", "choose from random"},
      {"bosumflat --size 0", "runs from 1"},
      {"guessing --size 100", "runs from 1 to 99"},
      {"bosumflat --approach pairs --size 5000000", "pairs is meant for"},
      {"bosumflat --all --approach pairs", "excludes"},
      {"bosumflat --input missing.in", "missing.in"}};
  for (const auto& [arguments, complaint] : complaints) {
    CAPTURE(arguments);
    CheckRefused(Workspace().Shell("\"$0\" compare " + arguments), complaint);
  }
}

}  // namespace digitlab
