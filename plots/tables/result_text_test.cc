#include "plots/tables/result_text.h"

#include "common/testing/testing.h"
#include "plots/analysis.h"
#include "plots/results_testing.h"
#include "plots/tables/comparison_text.h"

namespace digitlab {

TEST_CASE("each value is what the made-up results say") {
  const std::map<std::string, std::string> values = {{"sums/slow/time", "1.00 ms"},
                                                     {"sums/slow/time@100", "10.0 µs"},
                                                     {"sums/slow/time:sorted", "250 µs"},
                                                     {"sums/fast/text-time", "30.0 µs"},
                                                     {"sums/fast/per-number", "10.0 ns"},
                                                     {"sums/fast/spread", "±1.0%"},
                                                     {"sums/fast/speedup", "100×"},
                                                     {"sums/fast/memory", "78.1 kB"},
                                                     {"sums/slow/exponent", "2.0"},
                                                     {"sums/fast/over/slow@100", "1.8×"},
                                                     {"sums/fast/versus/slow", "100× faster than"},
                                                     {"sums/slow/versus/fast", "100× slower than"},
                                                     {"sums/fast/versus/odd", "level with"},
                                                     {"sums/fast/overtakes/slow", "100"},
                                                     {"sums/fastest@10", "slow"},
                                                     {"sums/io/scanf/print", "30.0 µs"},
                                                     {"hunt/scan/mean", "55.0"},
                                                     {"hunt/scan/worst", "100"},
                                                     {"hunt/scan/worst-random", "60"},
                                                     {"hunt/scan/games", "4"},
                                                     {"hunt/scan/points", "40"},
                                                     {"hunt/split/adversary", "6"},
                                                     {"hunt/split/bound@1", "3"},
                                                     {"hunt/lower-bound", "4"},
                                                     {"machine/cpu", "Abacus"}};
  for (const auto& [name, value] : values) {
    INFO(name);
    CHECK(Unwrap(ResultValue(MadeUpResults(), name)) == value);
  }
}

TEST_CASE("a wrong name is told apart from one that a run did not measure") {
  const Results results = MadeUpResults();
  for (const char* name : {"", "sums", "sums/slow", "sums/slwo/time", "sums/slow/tmie@7",
                           "sums/slow/time@x", "sums/slow/time:round", "sums/process/tmie",
                           "sums/a/b/c/d", "hunt/scan/time", "machine/name"}) {
    INFO(name);
    CHECK(ExitStatus(ResultValue(results, name).status()) == 2);
  }
  for (const char* name :
       {"sums/slow/time@7", "sums/process/time", "other/a/time", "hunt/scan/bound"}) {
    INFO(name);
    CHECK(absl::IsNotFound(ResultValue(results, name).status()));
  }
  CHECK(ExitStatus(ResultTable(results, "sums/rnaking").status()) == 2);
  CHECK(absl::IsNotFound(ResultTable(results, "sums/process").status()));
}

TEST_CASE("tables hold the measurements, and the targets their ratios") {
  Results results = MadeUpResults();
  const auto table = [&](const char* name) { return Unwrap(ResultTable(results, name)).markdown; };
  CHECK(Contains(table("sums/ranking"), "| `slow` | 1.00 ms | ±1.0% | baseline | 3.91 kB | 2.0 |"));
  CHECK(Contains(table("sums/sizes"), "| `odd` | – | 10.2 µs | – |"));
  CHECK(Contains(table("sums/shapes"), "| `slow` | 1.00 ms | 250 µs |"));
  CHECK(Contains(table("sums/io"), "| scanf | 60.0 µs | 30.0 µs | 90.0 ns |"));
  CHECK_FALSE(Contains(table("sums/text"), "slow"));
  CHECK(Contains(table("hunt/ranking"), "| `split` | 4.5 | 5 | 6 | 7 | 100 | 2 |"));
  CHECK(Contains(table("hunt/sizes"), "| `scan` | 5 / – | 100 / – |"));
  CHECK(Contains(table("hunt/shapes"), "| `scan` | 60 | 100 |"));
  CHECK(Contains(table("targets"), "| `slow` | **100.0×** | `./run compare"));
  CHECK(Contains(table("targets"), "| **98.0×** | `./run compare"));
  CHECK(Contains(table("targets"), "needs `--full`"));
  CHECK(Unwrap(ResultTable(results, "targets")).needs_full_run);
  CHECK(Unwrap(ResultTable(results, "sums/targets")).needs_full_run);
  CHECK_FALSE(Unwrap(ResultTable(results, "sums/ranking")).needs_full_run);

  results.problems[0].batch->processes = {
      {10'000'000, Around(0.1), Around(3), Around(0.05), Around(3), Around(0.0125), 120'000'000}};
  CHECK(Contains(table("targets"), "with scanf/printf | **30.0×** | `./run bench"));
  CHECK_FALSE(Unwrap(ResultTable(results, "targets")).needs_full_run);
  CHECK(Contains(table("sums/process"), "`/dev/null` | 50.0 ms | 3.00 s | 60× faster |"));
  CHECK(Unwrap(ResultValue(results, "sums/process/growth")) == "8.0×");
  CHECK(Unwrap(ResultValue(results, "sums/process/bytes-per-number")) == "12.0");
}

TEST_CASE("the worst seen leaves out the adversary's longer game, wherever it is given") {
  const Results results = MadeUpResults();
  const auto table = [&](const char* name) { return Unwrap(ResultTable(results, name)).markdown; };
  CHECK(Unwrap(ResultValue(results, "hunt/split/worst")) == "5");
  CHECK(Contains(table("hunt/ranking"), "| `split` | 4.5 | 5 | 6 |"));
  CHECK(Contains(table("hunt/sizes"), "| `split` | 2 / 3 | 5 / 7 |"));
  CHECK_FALSE(Contains(table("hunt/shapes"), "worst seen"));
}

TEST_CASE("a gap within the noise is a tie") {
  CHECK(Tied({1.0, 0.9, 1.3, 5}, {1.5, 1.2, 1.6, 5}));
  CHECK(Tied(Around(1), Around(1.04)));
  CHECK_FALSE(Tied(Around(1), Around(1.06)));
}

TEST_CASE("the terminal's ranking shares places, shows growth, and never times a wrong answer") {
  ProblemResults problem = MadeUpBatch();
  problem.ladder.push_back({"bad\033[2J"});
  problem.batch->measurements.push_back(
      {.name = "bad\033[2J", .shape = "random", .size = 1000, .failure = "it is off by one"});
  const std::string text = ComparisonText(problem, false);
  CHECK(Contains(text, "1=  fast "));
  CHECK(Contains(text, "1=  odd "));
  CHECK(Contains(text, "3   slow "));
  CHECK(Contains(text, "WRONG"));
  CHECK(Contains(text, "is wrong at N = 1,000: it is off by one"));
  CHECK(Contains(text, "100 → 1,000"));
  CHECK_FALSE(Contains(text, "\033"));
  CHECK(Contains(ComparisonText(problem, true), "\033[38;2;"));
}

}  // namespace digitlab
