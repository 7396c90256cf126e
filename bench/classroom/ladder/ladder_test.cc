#include "bench/classroom/ladder/ladder.h"

#include <cmath>
#include <set>

#include "approaches/problems.h"
#include "bench/classroom/ladder/coach.h"
#include "bench/classroom/ladder/heats.h"
#include "bench/classroom/ladder/unsigned_source.h"
#include "bench/classroom/ladder/write_up.h"
#include "common/os/embedded.h"
#include "common/testing/testing.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kTop = 5000;
using Ids = std::vector<Id>;
using Names = std::vector<std::string>;

// It ends at `value`, were it to reach the top.
Curve Growing(double value, double power, std::size_t reach = kTop, double fixed = 0) {
  Curve curve;
  for (const std::size_t size : {100, 300, 1000, 5000}) {
    const double here = fixed + value * std::pow(static_cast<double>(size) / kTop, power);
    if (size <= reach) curve.push_back({size, here, here, here});
  }
  return curve;
}

// Their ids count from 1.
std::vector<Attempt> ClassOf(const std::vector<Curve>& curves) {
  std::vector<Attempt> attempts;
  for (const Curve& curve : curves)
    attempts.push_back(
        {.id = std::ssize(attempts) + 1, .timing = AttemptTiming{CurveScope::kSolve, "A", curve}});
  return attempts;
}

std::vector<std::pair<Ids, Names>> LadderOf(const std::vector<Curve>& curves, const Curves& ours,
                                            CurveScope scope = CurveScope::kSolve) {
  std::vector<std::pair<Ids, Names>> rungs;
  for (const Rung& rung : MakeLadder(ClassOf(curves), ours, scope, kTop))
    rungs.emplace_back(rung.attempts, rung.ours);
  return rungs;
}

TEST_CASE("a class falls into a few groups, each beside the approach that it matches") {
  const Curves ours = {
      {"loops", Growing(0.1, 2)}, {"pairs", Growing(0.004, 2)}, {"tree", Growing(0.0007, 1)}};
  const auto ladder = LadderOf(
      {Growing(0.13, 2), Growing(0.0008, 1), Growing(0.08, 2), Growing(0.5, 2), Growing(0.1, 2)},
      ours);
  CHECK(ladder ==
        decltype(ladder){{{2}, {"tree"}}, {{}, {"pairs"}}, {{3, 5, 1}, {"loops"}}, {{4}, {}}});
}

TEST_CASE("two rungs of ours that lie close each keep their own students") {
  const std::vector<Curve> curves = {Growing(0.018, 1), Growing(0.019, 1), Growing(0.03, 1)};
  CHECK(LadderOf(curves, {}).size() == 1);
  const auto ladder = LadderOf(curves, {{"merge", Growing(0.031, 1)}, {"tree", Growing(0.018, 1)}});
  CHECK(ladder == decltype(ladder){{{1, 2}, {"tree"}}, {{3}, {"merge"}}});
}

TEST_CASE("curves that only meet at their ends do not tie") {
  const auto ladder =
      LadderOf({Growing(0.017, 2), Growing(0.003, 1, kTop, 0.015)}, {{"pairs", Growing(0.018, 2)}});
  CHECK(ladder == decltype(ladder){{{1}, {"pairs"}}, {{2}, {}}});
}

TEST_CASE("one that stops short is below all that finish, however quick it was") {
  const Curves ours = {{"good", Growing(180, 1)}, {"plain", Growing(900, 1, 1000)}};
  const auto ladder = LadderOf({Growing(180, 1, 300), Growing(900, 1, 300), Growing(200, 1)}, ours,
                               CurveScope::kQueries);
  CHECK(ladder == decltype(ladder){{{}, {"good"}}, {{3}, {}}, {{1}, {}}, {{2}, {"plain"}}});
}

TEST_CASE("of those that stop short, the one that gets further is higher") {
  const auto ladder = LadderOf({Growing(0.1, 3, 300), Growing(0.1, 1, 1000, 0.015)}, {});
  CHECK(ladder == decltype(ladder){{{2}, {}}, {{1}, {}}});
}

TEST_CASE("the ladder ends where the accepted programs' tests did") {
  const ServedProblem problem{.max_size = kTop};
  std::vector<Attempt> attempts = ClassOf({Growing(0.1, 2, 300), Growing(0.001, 1, 1000)});
  attempts[0].mark = Mark{Verdict::kTLE, 30, 300};
  attempts[1].mark = Mark{Verdict::kAC, 100, 2000};
  CHECK(EarnsCurve(problem, attempts[1]));
  CHECK(TopSize(problem, attempts) == 1000);
  CHECK(TopSize(problem, {attempts[0]}) == kTop);
}

TEST_CASE("everyone is on one rung, and no group is wide") {
  Random random(GENERATE(range(1, 30)));
  std::vector<Curve> curves(32);
  for (Curve& curve : curves)
    curve = Growing(1e-4 * std::pow(1.01, random.Between(0, 700)), random.Between(1, 2));
  std::multiset<Id> placed;
  std::multiset<std::string> named;
  for (const auto& [ids, names] :
       LadderOf(curves, {{"a", Growing(0.01, 2)}, {"b", Growing(0.001, 1)}})) {
    placed.insert(ids.begin(), ids.end());
    named.insert(names.begin(), names.end());
    if (!ids.empty())
      CHECK(curves[ids.back() - 1].back().value <= 2 * curves[ids.front() - 1].back().value);
  }
  CHECK(placed.size() == 32);
  CHECK(std::set(placed.begin(), placed.end()).size() == 32);
  CHECK(named == std::multiset<std::string>{"a", "b"});
}

TEST_CASE("growth is named no more finely than it was measured") {
  CHECK(GrowthOf(Growing(0.1, 2, kTop, 0.001), CurveScope::kProcess, "N") == "N²");
  CHECK(GrowthOf(Growing(0.1, 1), CurveScope::kSolve, "N") == "N or N log N");
  CHECK(GrowthOf(Growing(200, 2), CurveScope::kQueries, "K") == "K²");
  CHECK(GrowthOf(Growing(0.001, 1, kTop, 0.015), CurveScope::kProcess, "N").empty());
  CHECK(GrowthOf(Growing(0.1, 2, 300), CurveScope::kSolve, "N").empty());
}

TEST_CASE("a gap is put down to the count that weighs most, where both have counts") {
  Curve slower = Growing(0.1, 2);
  Curve faster = Growing(0.004, 2);
  faster[2].counts = faster[3].counts = Counts{2'600'000, 1000, 250, 3};
  CHECK(WhyJson(slower, faster, CurveScope::kSolve).is_null());
  slower[2].counts = Counts{11'000'000, 435'000, 200, 3};
  const Json why = WhyJson(Json(slower).get<Curve>(), faster, CurveScope::kSolve);
  CHECK(why["size"] == 1000);
  CHECK(why["cause"] == "branch_misses");
  CHECK(why["counts"][1]["slower"] == 435'000);
}

TEST_CASE("new programs are timed a few at a time, and never in two scopes at once") {
  std::vector<Attempt> attempts = ClassOf(std::vector<Curve>(8));
  for (std::size_t at = 1; at < attempts.size(); ++at) attempts[at].timing = {CurveScope::kProcess};
  attempts[2].timing = {CurveScope::kSolve};
  Ids ids;
  for (const Attempt& attempt : NextToTime(attempts).attempts) ids.push_back(attempt.id);
  CHECK(ids == Ids{2, 4, 5, 6});
}

TEST_CASE("counting ends, with a size in common for any two, and spares the slow sizes") {
  std::vector<Attempt> attempts = ClassOf({Growing(0.1, 2), Growing(0.001, 1)});
  Curves ours = {{"tree", Growing(0.001, 1)}};
  std::multiset<std::pair<Id, std::size_t>> counted;
  const auto count = [&](Id id, Curve& curve, std::size_t size) {
    counted.emplace(id, size);
    std::ranges::find(curve, size, &CurvePoint::size)->counts.emplace();
  };
  for (Heat heat; (heat = NextToCount(attempts, ours, CurveScope::kSolve)).size > 0;) {
    for (const Attempt& each : heat.attempts)
      count(each.id, attempts[each.id - 1].timing.value().curve, heat.size);
    for (const std::string& name : heat.ours) count(0, ours[name], heat.size);
    REQUIRE(counted.size() < 10);
  }
  CHECK(counted == decltype(counted){{0, 1000}, {0, 5000}, {1, 1000}, {2, 1000}, {2, 5000}});
}

TEST_CASE("every write-up gives its hints, and a page for each rung") {
  for (const Problem& problem : AllProblems()) {
    const std::vector<std::string> hints = HintsOf(problem);
    CHECK(hints.size() >= 3);
    for (const std::string& hint : hints) CHECK(!Contains(hint, "summary>"));
    for (const Approach& approach : problem.approaches) {
      const std::string page = PageOf(problem, approach.name);
      INFO(page);
      const std::string text =
          Unwrap(EmbeddedFile("docs/" + page.substr(0, page.find(".html")) + ".md"));
      CHECK(Contains(text, approach.name));
      if (approach.core) CHECK(!Contains(page, "index"));
    }
  }
}

TEST_CASE("a signature is hidden, and code that shares its words is not") {
  const std::string code = "int f() { return max(1, 2); }  // at most\n";
  const auto shown = [&](const std::string& comment) {
    return WithoutSignature(OneSource(Language::kCpp, comment + "\n" + code), "Max Ştefan");
  };
  CHECK(shown("// by ȘTEFAN Max, 9B") == "// by … …, 9B\n" + code);
  CHECK(shown("// stefan, MaxStefan and „Ștefan”") == "// …, … and …\n" + code);
}

}  // namespace

}  // namespace digitlab::classroom
