// Made-up results whose every figure a test can work out by hand.
#pragma once

#include "common/model/results.h"

namespace digitlab {

inline Timing Around(double seconds) { return {seconds, seconds * 0.99, seconds * 1.01, 5}; }

// `slow` takes N² ns, and `fast` 5,000 + 5N ns: they cross between 10 and 100.
inline ProblemResults MadeUpBatch() {
  ProblemResults problem{
      "sums", "N", 1000, {"random", "sorted"}, {{"slow", true}, {"odd", false}, {"fast", true}}};
  BatchResults& batch = problem.batch.emplace();
  batch.baseline = "slow";
  for (const std::size_t size : {10, 100, 1000, 10'000}) {
    const auto n = static_cast<double>(size);
    batch.measurements.push_back(
        {"slow", Scope::kSolve, "random", size, Around(n * n * 1e-9), 4000});
    batch.measurements.push_back(
        {"fast", Scope::kSolve, "random", size, Around((5000 + 5 * n) * 1e-9), 80'000});
  }
  batch.measurements.push_back({"odd", Scope::kSolve, "random", 1000, Around(10.2e-6), 4000});
  batch.measurements.push_back({"slow", Scope::kSolve, "sorted", 1000, Around(250e-6), 4000});
  batch.measurements.push_back({"fast", Scope::kText, "random", 1000, Around(30e-6)});
  batch.io = {{"scanf", Around(60e-6), Around(30e-6)}};
  batch.targets = {{"fast", "slow", 1000, 50, 200},
                   {"odd", "slow", 1000, 150, 200},
                   {"", "slow", 10'000'000, 5, 20}};
  return problem;
}

inline ProblemResults MadeUpGames() {
  ProblemResults problem{"hunt", "K", 2, {"random", "nines"}, {{"scan", true}, {"split", true}}};
  problem.interactive = {.query_limit = 30,
                         .max_points = 100,
                         .lower_bounds = {2, 4},
                         .points = {{"scan", 40}, {"split", 100}},
                         .measurements = {{"scan", 1, {{5, 2}}},
                                          {"split", 1, {{2, 2}}, {}, 3, 3},
                                          {"scan", 2, {{40, 1}, {60, 3}}, {{"nines", 100}}},
                                          {"split", 2, {{4, 1}, {5, 1}}, {}, 6, 7, {6.6, 3, 0}}}};
  return problem;
}

inline Results MadeUpResults() {
  return {Effort::kQuick, {"Abacus", 2, "AVX2", "g++ 12", "-O3"}, {MadeUpBatch(), MadeUpGames()}};
}

}  // namespace digitlab
