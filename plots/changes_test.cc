#include "plots/changes.h"

#include <set>

#include "common/testing/testing.h"
#include "plots/results_testing.h"
#include "plots/tables/change_text.h"

namespace digitlab {
namespace {

using Factors = std::map<std::string, double>;
using Names = std::set<std::string>;

// The made-up batch problem with gauges, in which whatever is named takes so many times as long.
NamedRun RunWith(const Factors& factors) {
  NamedRun run{"run", MadeUpResults()};
  run.results.problems.pop_back();
  BatchResults& batch = *run.results.problems.front().batch;
  batch.measurements.push_back({"fast", Scope::kSolve, "random", 1'000'000, Around(5e-3)});
  for (const char* name : {"chain", "crowd", kMemoryGauge})
    batch.gauges.push_back({name, Around(1e-3)});
  const auto scale = [&](auto& row) {
    if (factors.contains(row.name)) row.timing = Around(row.timing.median * factors.at(row.name));
  };
  std::ranges::for_each(batch.measurements, scale);
  std::ranges::for_each(batch.gauges, scale);
  return run;
}

Names Changed(const NamedRun& before, const NamedRun& after) {
  Names names;
  for (const Changes& changes : ChangesBetween(before, after)) {
    for (const Change& row : changes.rows) {
      if (row.differs) names.insert(row.name);
    }
  }
  return names;
}

Names ChangedBy(const Factors& factors) {
  // Neither run is special.
  CHECK(Changed(RunWith(factors), RunWith({})) == Changed(RunWith({}), RunWith(factors)));
  return Changed(RunWith({}), RunWith(factors));
}

std::string TextBetween(const NamedRun& before, const NamedRun& after) {
  return ChangeText(ChangesBetween(before, after).at(0));
}

TEST_CASE("a slow-down of 30% is found, and one of 10% is noise") {
  CHECK(ChangedBy({{"fast", 1.3}, {"slow", 1.1}}) == Names{"fast"});
  const std::string text = TextBetween(RunWith({}), RunWith({{"fast", 1.3}}));
  CHECK(Contains(text, "1.30×*"));
  CHECK(Contains(text, "fast: 1.30× slower at every size"));
}

TEST_CASE("a machine's drift is no change, although it slows each approach differently") {
  const Factors busy = {{"crowd", 2}, {"slow", 1.25}, {"odd", 1.3}, {"fast", 1.95}};
  CHECK(ChangedBy(busy).empty());
  CHECK(Contains(TextBetween(RunWith({}), RunWith(busy)), "up to 2.0× slower in B"));
  CHECK(ChangedBy({{"crowd", 2}, {"fast", 3}}) == Names{"fast"});
}

TEST_CASE("a change is found through a drift of the clock, either way") {
  for (const double clock : {0.87, 1.15}) {
    CHECK(ChangedBy({{"chain", clock},
                     {"crowd", clock},
                     {"slow", clock},
                     {"odd", clock},
                     {"fast", 1.3 * clock}}) == Names{"fast"});
  }
}

TEST_CASE("busy memory excuses only large inputs") {
  const Changes changes =
      ChangesBetween(RunWith({}), RunWith({{kMemoryGauge, 1.5}, {"fast", 1.4}})).at(0);
  for (const Change& row : changes.rows)
    CHECK(row.differs == (row.name == "fast" && row.size < 1'000'000));
}

TEST_CASE("one size of many must stray further, and so must threads") {
  const auto changed_with = [](auto alter) {
    NamedRun after = RunWith({});
    std::ranges::for_each(after.results.problems[0].batch->measurements, alter);
    return Changed(RunWith({}), after);
  };
  const auto slowed = [&](double factor, const std::set<std::size_t>& sizes, int threads = 1) {
    return changed_with([&](Measurement& row) {
      if (row.name != "fast") return;
      row.threads = threads;
      if (sizes.contains(row.size)) row.timing = Around(row.timing.median * factor);
    });
  };
  CHECK(slowed(1.2, {100}).empty());
  CHECK(slowed(1.3, {100}) == Names{"fast"});
  CHECK(slowed(1.2, {100, 1000}) == Names{"fast"});
  CHECK(slowed(1.3, {100, 1000}, 2).empty());
}

TEST_CASE("a median that its own spread leaves in doubt is no change") {
  NamedRun after = RunWith({{"odd", 1.5}});
  for (Measurement& row : after.results.problems[0].batch->measurements) row.timing.high *= 2;
  CHECK(Changed(RunWith({}), after).empty());
}

TEST_CASE("all may change together if the compiler, the commit or the machine did") {
  const Factors all = {{"slow", 1.4}, {"odd", 1.4}, {"fast", 1.4}};
  CHECK(ChangedBy(all).empty());
  NamedRun before = RunWith({});
  before.results.machine.commit = "1a2b3c4";
  for (std::string Machine::* fact : {&Machine::compiler, &Machine::commit, &Machine::cpu}) {
    NamedRun after = RunWith(all);
    after.results.machine.*fact = "another";
    CHECK(Changed(before, after).size() == 3);
    const Changes changes = ChangesBetween(before, after).at(0);
    CHECK(changes.before.ends_with(before.results.machine.*fact));
    CHECK(changes.after.ends_with("another"));
    CHECK(Contains(changes.both, "-O3"));
  }
}

TEST_CASE("edited files are named, and are no measure of the machine") {
  NamedRun before = RunWith({});
  NamedRun after = RunWith({{"slow", 2}, {"odd", 2}, {"fast", 2}});
  for (ListedApproach& listed : before.results.problems[0].ladder) listed.source = "1";
  for (ListedApproach& listed : after.results.problems[0].ladder) listed.source = "2";
  CHECK(Changed(before, after).size() == 3);
  CHECK(ChangesBetween(before, after).at(0).after == "run: slow, odd, fast edited");
}

TEST_CASE("the harness alone is no change") {
  NamedRun after = RunWith({{"slow", 1.25}, {"fast", 2}});
  after.results.problems[0].in_harness = true;
  CHECK(Changed(RunWith({}), after) == Names{"fast"});
  CHECK(Contains(TextBetween(RunWith({}), after), "B is run: in the harness"));
}

TEST_CASE("files with no gauges go by what most approaches did") {
  NamedRun after = RunWith({{"slow", 1.2}, {"odd", 1.2}, {"fast", 1.2 * 1.3}});
  after.results.problems[0].batch->gauges.clear();
  CHECK(Changed(RunWith({}), after) == Names{"fast"});
}

TEST_CASE("what went wrong or is missing is named, and has no ratio") {
  NamedRun after = RunWith({});
  EraseRows(after.results.problems[0], [](const auto& row) { return row.name == "odd"; });
  for (Measurement& row : after.results.problems[0].batch->measurements) {
    if (row.name == "fast") row.failure = "wrong";
  }
  const std::string text = TextBetween(RunWith({}), after);
  CHECK(Contains(text, "WRONG in B: fast."));
  CHECK(Contains(text, "Only in A: odd."));
  CHECK(ByApproach(ChangesBetween(RunWith({}), after).at(0)).size() == 1);
}

TEST_CASE("a strategy has changed if its mean has, by more than its secrets explain") {
  NamedRun after{"after", MadeUpResults()};
  std::vector<GameMeasurement>& rows = after.results.problems[1].interactive->measurements;
  rows[1].games = {{3, 2}};
  rows[2].games = {{40, 2}, {60, 2}};
  CHECK(Changed({"before", MadeUpResults()}, after) == Names{"split"});
}

}  // namespace
}  // namespace digitlab
