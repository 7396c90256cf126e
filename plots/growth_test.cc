#include "plots/growth.h"

#include <cmath>

#include "common/testing/testing.h"
#include "plots/tables/comparison_text.h"
#include "plots/tables/prediction_text.h"

namespace digitlab {
namespace {

void AddCurve(ProblemResults& problem, const std::string& name, double (*seconds)(double n)) {
  problem.ladder.push_back({name});
  for (const std::size_t size : {10, 100, 1000, 10'000}) {
    const double time = seconds(static_cast<double>(size));
    problem.batch->measurements.push_back(
        {name, Scope::kSolve, "random", size, {time, time, time, 1}});
  }
}

ProblemResults KnownCurves() {
  ProblemResults problem{"sums", "N", 1000, {"random"}, {}, BatchResults{}};
  AddCurve(problem, "square", [](double n) { return 1e-9 * n * n; });
  AddCurve(problem, "sort", [](double n) { return 1e-7 * n * std::log(n); });
  AddCurve(problem, "table", [](double n) { return 1 + 1e-8 * n; });
  return problem;
}

}  // namespace

TEST_CASE("a curve's cost comes with the reason why its times grow otherwise") {
  const auto note = [](const char* cost, double largest, double (*seconds)(double n)) {
    std::vector<SizedAmount> times;
    for (const double size : {largest / 100, largest / 10, largest})
      times.push_back({size, seconds(size)});
    return CostAgainstTimes(cost, "N", times);
  };
  const auto steep = [](double n) { return std::pow(n, 1.4); };
  CHECK(note("O(N²)", 1e5, [](double n) { return n * n; }) == "O(N²)");
  CHECK(note("O(N log V + V)", 1e7, [](double n) { return n; }) == "O(N log V + V)");
  CHECK(note("O(N log N)", 1e7, [](double n) { return n; }) == "O(N log N), log barely shows");
  CHECK(note("O(N + V²)", 1e6, [](double n) { return 1e6 + n; }) ==
        "O(N + V²), mostly a fixed cost");
  CHECK(note("O(N + V)", 1e7, steep) == "O(N + V), steeper past the cache");
  // Neither has a cause that we could vouch for.
  CHECK(note("O(N + V)", 1e3, steep) == "O(N + V)");
  CHECK(note("O(N^1.4)", 1e7, steep) == "O(N^1.4)");
}

TEST_CASE("a fixed cost does not pass for slow growth") {
  CHECK(
      std::abs(GrowthExponent({{100, 1100}, {1000, 2000}, {3000, 4000}, {10'000, 11'000}}).value() -
               1) < 0.02);
  CHECK(std::abs(GrowthExponent({{10, 100}, {20, 400}}).value() - 2) < 0.02);
  CHECK_FALSE(GrowthExponent({{100, 1001}, {1000, 1010}, {10'000, 1100}}));
  CHECK_FALSE(GrowthExponent({{100, 5}}));
}

TEST_CASE("a prediction finds the law, carries it on, and names the crossings") {
  const std::vector<Forecast> forecasts = Forecasts(KnownCurves());
  REQUIRE(forecasts.size() == 3);
  CHECK(forecasts[0].law == "N²");
  CHECK(std::abs(forecasts[0].At(1e6) / 1000 - 1) < 0.01);
  CHECK(forecasts[1].law == "N log N");
  CHECK(std::abs(forecasts[1].At(1e6) / 1.38 - 1) < 0.01);
  CHECK(forecasts[2].mostly_fixed);

  const std::string text = PredictionText(KnownCurves(), 100'000'000);
  INFO(text);
  CHECK(Contains(text, "not a measurement"));
  CHECK(Contains(text, "about 120 days"));
  CHECK(Contains(text, "sort overtakes square at about N = 6"));  // N = 100 ln N at 647.
  CHECK(Contains(text, "table overtakes square at about N = 3"));
  CHECK(Contains(text, ",000 (predicted)"));
  CHECK_FALSE(Contains(text, "square overtakes"));
}

TEST_CASE("a folder's growth is not fooled by start-up, and may be exponential") {
  ProblemResults problem{.name = "sums",
                         .size_name = "n",
                         .shapes = {"random"},
                         .batch = BatchResults{},
                         .folder = true};
  const auto row = [](const std::string& name, std::size_t size, double time) {
    return Measurement{name, Scope::kProcess, "random", size, {time, time, time, 1}};
  };
  problem.ladder = {
      {"square", true, "Python"}, {"subsets", true, "Python"}, {"idle", true, "Python"}};
  problem.batch->startup = {row("Python", 10, 0.01)};
  for (const std::size_t size : {10, 15, 20, 25, 30}) {
    const auto n = static_cast<double>(size);
    problem.batch->measurements.push_back(row("square", size, 0.01 + 1e-4 * n * n));
    problem.batch->measurements.push_back(row("subsets", size, 0.01 + 1e-8 * std::exp2(n)));
    problem.batch->measurements.push_back(row("idle", size, 0.003 * std::sqrt(n)));
  }
  const std::vector<Forecast> forecasts = Forecasts(problem);
  CHECK(forecasts.at(0).law == "n²");
  CHECK(forecasts.at(1).law == "2^n");
  CHECK(forecasts.at(2).mostly_fixed);
  CHECK(Contains(PredictionText(problem, 100'000), "longer than the universe"));

  EraseRows(problem, [](const auto& each) { return each.size != 10 && each.size != 30; });
  CHECK(Contains(ComparisonText(problem, false), "9.0×"));  // With start-up it would be 5.0×.
}

TEST_CASE("the sentence names the count that costs most, not the one with the largest ratio") {
  ProblemResults problem{"sums", "N", 1000, {"random"}, {}, BatchResults{}};
  const auto add = [&](const std::string& name, double time, Counts counts) {
    problem.ladder.push_back({name});
    problem.batch->measurements.push_back(
        {name, Scope::kSolve, "random", 1000, {time, time, time, 1}, 0, "", {}, counts});
  };
  add("smooth", 1e-3, {9'000'000, 100, 50, 1});
  add("jumpy", 6e-3, {10'000'000, 1'000'000, 50, 90'000});
  add("divides", 50e-3, {10'000'100, 1'000'000, 50, 90'000});
  add("waits", 55e-3, {10'000'100, 1'100'000, 50, 90'000});
  const std::string text = ComparisonText(problem, false);
  INFO(text);
  CHECK(Contains(text,
                 "jumpy is 6.0× slower than smooth. What differs most is its wrongly guessed "
                 "branches: 1,000,000 against 100."));
  CHECK(Contains(text, "slower than jumpy. These counts do not say why"));
  CHECK(Contains(text, "slower than divides. These counts do not say why"));
  CHECK(Contains(text, "a model"));
}

}  // namespace digitlab
