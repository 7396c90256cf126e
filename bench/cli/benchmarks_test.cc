// The Google Benchmark program, and plot on what it writes.
#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"
#include "bench/measure/results/results_file.h"
#include "common/os/parallel.h"
#include "plots/analysis.h"
#include "plots/tables/comparison_text.h"

namespace digitlab {
namespace {

ProcessResult RunBenchmarks(const Workspace& here, const std::string& flags) {
  return here.Shell("\"$0-benchmarks\" --benchmark_min_time=0.001 --benchmark_out=out.json " +
                    flags);
}

// By their names.
std::map<std::string, nlohmann::json> BenchmarkRows(const Workspace& here) {
  std::map<std::string, nlohmann::json> rows;
  const auto file = nlohmann::json::parse(here.Read("out.json"));
  for (const auto& row : file.at("benchmarks")) rows[row.at("name")] = row;
  return rows;
}

}  // namespace

TEST_CASE("the benchmark program names its cases, and counts items, fits and queries") {
  const Workspace here;
  REQUIRE(RunBenchmarks(here,
                        "--benchmark_filter='bosumflat/pairs/random/(10|100|1000)$|guessing/"
                        "two-pass/random/(20|99)|text-splice/mixed/1000$'")
              .exit_status == 0);
  const auto rows = BenchmarkRows(here);
  CHECK(rows.at("bosumflat/pairs/random/1000").at("items_per_second") > 0);
  CHECK(rows.at("bosumflat/pairs/random/1000").at("peak_bytes") >= 4000);
  CHECK(rows.at("bosumflat/pairs/random_BigO").contains("big_o"));
  CHECK(rows.at("digit-removal/text-splice/mixed/1000").at("label") == "text to text");
  const nlohmann::json& games = rows.at("guessing/two-pass/random/99");
  CHECK(games.at("mean_queries") > 129);
  CHECK(games.at("worst_queries") <= 199);

  const ProcessResult plot = here.Run({"plot", "out.json", "--out", "."});
  INFO(plot.errors);
  CHECK(plot.exit_status == 0);
  CHECK(Contains(here.Read("bosumflat-time.svg"), "a Google Benchmark run"));
  CHECK(Contains(here.Read("guessing-queries.svg"), "two-pass"));
  CHECK_FALSE(Contains(plot.output, "distribution"));  // It holds nothing to draw that from.
  CHECK(here.Run({"report", "--results", "out.json"}).exit_status == 2);
}

TEST_CASE("the benchmark program times a threaded case by the wall clock") {
  if (Threads() == 1) SkipTest("it needs two cores");
  const Workspace here;
  REQUIRE(RunBenchmarks(here, "--benchmark_filter=simd-threads/mixed/1000/").exit_status == 0);
  CHECK(BenchmarkRows(here)
            .at("digit-removal/simd-threads/mixed/1000/real_time")
            .at("threads_used") == Threads());
  CHECK(here.Run({"plot", "out.json", "--out", "."}).exit_status == 0);
  CHECK(Contains(here.Read("digit-removal-ranking.dat"), " threads)"));
}

TEST_CASE("the benchmark program fails on an unknown flag, or a filter that matches nothing") {
  const Workspace here;
  CHECK(RunBenchmarks(here, "--benchmark_filter=pears").exit_status == 2);
  CHECK(RunBenchmarks(here, "--size 5").exit_status == 2);
  CHECK(Contains(RunBenchmarks(here, "--benchmark_list_tests").output,
                 "bosumflat/wide-tree/tie-heavy/5000\n"));
}

TEST_CASE("repetitions give a median and a spread, and near times tie") {
  std::string rows =
      R"({"run_name": "bosumflat/pairs/random", "run_type": "aggregate", "rms": NaN})";
  const auto add = [&](const std::string& approach, const std::vector<int>& milliseconds) {
    for (const int time : milliseconds) {
      rows += R"(, {"run_name": "bosumflat/)" + approach +
              R"(/random/9", "run_type": "iteration", "time_unit": "ms", "cpu_time": )" +
              std::to_string(time) + "}";
    }
  };
  add("pairs", {1000, 1000, 9000, 1000, 1000});
  add("merge-count", {1040, 1040, 1040});  // Within 5% of it.
  add("sort-fenwick", {990, 1200, 1300});  // Its spread reaches that of pairs.
  add("wide-tree", {2000, 2100, 2200});
  const Results results = Unwrap(ParseResults(R"({"context": {}, "benchmarks": [)" + rows + "]}"));
  const ProblemResults& problem = results.problems.at(0);
  CHECK(FindTime(problem, "pairs", 9)->timing.median == 1);
  CHECK(FindTime(problem, "pairs", 9)->timing.high == 1);
  const std::string table = ComparisonText(problem, false);
  for (const char* place : {"1=  pairs", "1=  merge-count", "1=  sort-fenwick", "4   wide-tree"}) {
    INFO(table);
    CHECK(Contains(table, place));
  }
  CHECK(Contains(
      Message(
          ParseResults(
              R"({"context": {}, "benchmarks": [{"run_name": "BM_Sort/8", "run_type": "iteration"}]})")
              .status()),
      "BM_Sort/8"));
  CHECK(Contains(Message(ParseResults(R"({"context": {}, "benchmarks": [{"run_na)").status()),
                 "damaged"));
}

}  // namespace digitlab
