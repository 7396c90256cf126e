// The two records of knowledge and the worst-case search, against plain lists of secrets.
#include "approaches/guessing/plans/testing.h"
#include "approaches/guessing/plans/worst_case_search.h"
#include "approaches/guessing/problem/lower_bound.h"

namespace digitlab::guessing::plans {
namespace {

Tangle TangleOf(const std::vector<Range>& ranges) {
  Tangle tangle;
  for (const Range& range : ranges) tangle.Add(range);
  return tangle;
}

// The definition, with no short cut but the counting bound.
bool PlainCanIdentify(const Secrets& secrets, const Secrets& queries, int budget) {
  if (secrets.size() <= 1) return true;
  if (budget == 0 || (budget == 1 && secrets.size() > 10)) return false;
  return std::ranges::any_of(queries, [&](const std::string& query) {
    return std::ranges::all_of(ByReply(secrets, query, 0), [&](const auto& group) {
      return PlainCanIdentify(group.second, queries, budget - 1);
    });
  });
}

TEST_CASE("a notebook and a tangle allow exactly the secrets that fit the replies") {
  const Secrets all = EverySecret(3);
  Random random(3);
  for (int game = 0; game < 300; ++game) {
    const std::string secret = random.Pick(all);
    const int floor = game % 6;
    Secrets fitting = all;
    Notebook notebook(3);
    Tangle tangle(notebook, {0, 1, 2});
    for (int turn = 0; turn < 5; ++turn) {
      const std::string& query = random.Pick(all);
      const int reply = std::max(floor, Distance(secret, query));
      fitting = ByReply(fitting, query, floor).at(reply);
      notebook.Learn(query, reply, floor);
      REQUIRE(tangle.Learn({query[0] - '0', query[1] - '0', query[2] - '0'}, reply, floor));
      REQUIRE(tangle.Count() == std::ssize(fitting));
    }
    for (const Notebook& record : {notebook, tangle.ToNotebook()}) {
      Secrets allowed = all;
      std::erase_if(allowed, [&](const std::string& one) { return !Allows(record, one); });
      REQUIRE(allowed == fitting);
    }
  }
}

TEST_CASE("the search agrees with the plain definition on two digits") {
  const Secrets all = EverySecret(2);
  WorstCaseSearch search({});
  int affordable = 0, cases = 0;
  for (const std::string query : {"00", "03", "14", "28", "44"}) {
    for (const auto& [reply, secrets] : ByReply(all, query, 0)) {
      Tangle tangle = TangleOf({{}, {}});
      REQUIRE(tangle.Learn({query[0] - '0', query[1] - '0'}, reply, 0));
      for (const int budget : {1, 2}) {
        const bool expected = PlainCanIdentify(secrets, all, budget);
        INFO(query << " gets " << reply << ", budget " << budget);
        CHECK(search.CanAfford(tangle, kQueryPrice * budget) == expected);
        affordable += expected ? 1 : 0;
        ++cases;
      }
    }
  }
  CHECK(affordable > 0);
  CHECK(affordable < cases);
}

TEST_CASE("the search finds the worst cases that exact reaches") {
  for (int k = 1; k <= 3; ++k) {
    const int halves = WorstCaseSearch({}).Cost(TangleOf(std::vector<Range>(k)));
    CHECK(halves / kQueryPrice + 1 == Strategy("exact").proved_bound(k));
  }
}

TEST_CASE("secrets made of 0 to 7 already need as many queries as pinning says") {
  for (int k = 1; k <= 4; ++k) {
    const Tangle secrets = TangleOf(std::vector<Range>(k, {0, 7}));
    CHECK_FALSE(WorstCaseSearch({}).CanAfford(secrets, (QueriesByPinning(k) - 2) * kQueryPrice));
  }
}

TEST_CASE("no strategy can promise 6 queries at K = 4, so blocks is optimal there", "[slow]") {
  CHECK_FALSE(WorstCaseSearch({}).CanAfford(TangleOf(std::vector<Range>(4)), 5 * kQueryPrice));
  CHECK(Strategy("blocks").proved_bound(4) == 7);
}

TEST_CASE("a block of four at floor 5 cannot cost 6", "[slow]") {
  WorstCaseSearch search({.floor = 5});
  CHECK_FALSE(search.CanAfford(TangleOf(std::vector<Range>(4)), 6 * kQueryPrice));
}

TEST_CASE("the plan followers stop when the replies contradict each other") {
  Random random(4);
  for (const std::string name : {"exact", "blocks", "best-average"}) {
    const Approach& strategy = Strategy(name);
    for (int game = 0; game < 200; ++game) {
      const int k = 1 + game % static_cast<int>(strategy.max_size);
      int asked = 0;
      bool well_formed = true;
      strategy.code.plain.play(k, [&](const std::string& query) {
        well_formed = well_formed && CheckQuery(query, k).ok();
        if (++asked > 1000) FAIL(name << " does not stop");
        return static_cast<int>(random.Between(1, 9));
      });
      CHECK(well_formed);
    }
  }
}

}  // namespace
}  // namespace digitlab::guessing::plans
