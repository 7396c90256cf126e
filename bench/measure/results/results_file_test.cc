#include "bench/measure/results/results_file.h"

#include <array>

#include "absl/strings/str_replace.h"
#include "bench/measure/sweep/measure.h"
#include "bench/measure/toy_testing.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

Results SmallResults() {
  const Timing timing{2e-6, 1e-6, 3e-6, 5};
  Results results{Effort::kFull, {"Abacus \"9\"", 2, "AVX2", "g++", "-O3"}};
  results.problems.push_back({"sums", "n", 10, {"any"}, {{"loop", true}}});
  results.problems[0].batch = {.baseline = "loop",
                               .measurements = {{"loop", Scope::kText, "any", 77, timing, 40}}};
  results.problems.push_back({"hunt", "K", 2, {"any", "nines"}, {{"scan"}}});
  results.problems[1].interactive = {
      .query_limit = 30, .measurements = {{"scan", 2, {{12, 3}}, {{"nines", 19}}, 20, {}, {6.5}}}};
  return results;
}

std::string ErrorAfterChanging(const std::string& from, const std::string& to) {
  std::string text = ResultsText(SmallResults());
  REQUIRE(Contains(text, from));
  const absl::Status status = ParseResults(text.replace(text.find(from), from.size(), to)).status();
  CHECK(ExitStatus(status) == 2);
  return Message(status);
}

}  // namespace

TEST_CASE("threads come back from a results file, and an older file has one") {
  Results results = SmallResults();
  BatchResults& batch = *results.problems[0].batch;
  batch.scaling = {batch.measurements[0], batch.measurements[0]};
  batch.scaling[1].threads = 4;
  CHECK(Unwrap(ParseResults(ResultsText(results))).problems[0].batch->scaling.at(1).threads == 4);
  const std::string older = absl::StrReplaceAll(
      ResultsText(SmallResults()), {{R"(, "threads": 1)", ""}, {R"(, "scaling": [])", ""}});
  REQUIRE_FALSE(Contains(older, "threads"));
  CHECK(ResultsText(Unwrap(ParseResults(older))) == ResultsText(SmallResults()));
  CHECK(Contains(ErrorAfterChanging(R"("threads": 1)", R"("threads": 0)"), "count of threads"));
}

TEST_CASE("results come back from their file") {
  const std::string text = ResultsText(SmallResults());
  const Results loaded = Unwrap(ParseResults(text));
  CHECK(ResultsText(loaded) == text);
  CHECK(loaded.effort == Effort::kFull);
  CHECK(loaded.machine.cpu == "Abacus \"9\"");
  CHECK(loaded.problems[0].batch->measurements.at(0).timing.high == 3e-6);
  CHECK(loaded.problems[0].batch->measurements.at(0).scope == Scope::kText);
  const GameMeasurement& games = loaded.problems[1].interactive->measurements.at(0);
  CHECK(games.games.at(12) == 3);
  CHECK(games.adversary == 20);
  CHECK_FALSE(games.proved_bound);
}

TEST_CASE("a measured file is accepted, and names no path") {
  const Problem problem = ToyProblem();
  const std::string text = ResultsText(Unwrap(Measure({&problem}, Effort::kSmoke)));
  RequireOk(ParseResults(text).status());
  CHECK_FALSE(Contains(text, DIGITLAB_SOURCE_DIR));
  CHECK_FALSE(Contains(text, "/usr"));
}

TEST_CASE("each kind of damage is named, with its place") {
  const std::vector<std::array<std::string, 3>> cases = {
      {"\"version\": 1", "\"version\": 2", "is from a newer digitlab"},
      {"digitlab-results", "shopping", "is not a digitlab results file"},
      {"\"size\": 77", "\"size\": -77", "problems[0].batch.measurements[0].size should be a whole"},
      {"\"size\": 77", "\"size\": 0", "sums, loop at size 0: a size is 0"},
      {"\"size\": 77,", "", "measurements[0].size is missing"},
      {"2e-06", "NaN", "parse error at line 6"},
      {"2e-06", "1e999", "overflow"},
      {"2e-06", "\"fast\"", "seconds.median should be a number"},
      {"3e-06", "1e300", "a time in seconds is 1e+300"},
      {"2e-06", "9e-06", "the median is not between"},
      {"\"text\"", "\"song\"", "one of solve, text, process"},
      {"\"baseline\": \"loop\"", "\"baseline\": \"pool\"", "'pool' is not listed"},
      {"\"sums\"", "\"../sums\"", "letters, digits"},
      {"\"sums\"", "\"hunt\"", "appears twice"},
      {"\"scan\"", "\"sc\\nan\"", "unprintable"},
      {"{\"12\": 3}", "{}", "it has no games"},
      {"{\"12\": 3}", "{\"-1\": 3}", "a count of queries is -1"},
      {"{\"12\": 3}", "{\"12\": 4294967296}", "neither negative nor huge"},
      {"\"Abacus", std::string(100'000, '['), "nests more than 16 levels"}};
  for (const auto& [from, to, complaint] : cases) {
    const std::string error = ErrorAfterChanging(from, to);
    INFO(error);
    CHECK(Contains(error, complaint));
  }
}

TEST_CASE("a file that is cut short anywhere is refused") {
  const std::string text = ResultsText(SmallResults());
  for (std::size_t length = 0; length + 1 < text.size(); length += 7) {
    REQUIRE(ExitStatus(ParseResults(text.substr(0, length)).status()) == 2);
  }
}

TEST_CASE("an endless file is refused") {
  CHECK(Contains(Message(LoadResults("/dev/zero").status()), "larger than the limit"));
}

TEST_CASE("the fuzzer's seed is a valid file") {
  RequireOk(
      LoadResults(DIGITLAB_SOURCE_DIR "/bench/measure/results/results_file_seeds/small").status());
}

}  // namespace digitlab
