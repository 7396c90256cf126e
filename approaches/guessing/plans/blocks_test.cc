// The proof of the bound of `blocks`: every branch of each of its three passes, on its real code.
// NOLINTNEXTLINE(bugprone-suspicious-include): the passes are private to the strategy's file.
#include "approaches/guessing/blocks.cc"

#include "approaches/guessing/plans/testing.h"
#include "approaches/guessing/plans/worst_case_search.h"

namespace digitlab::guessing::plans {
namespace {

using Pass = std::function<void(Notebook&, const Ask&)>;
using AtLeaf = std::function<void(const Notebook&, int queries)>;

// Follows every run of replies that some secret gives. The other positions of a long secret can
// only raise a reply to `floor`, and Notebook::Learn treats every lower reply as that anyway.
void WalkBranches(const Pass& pass, const Notebook& start, int floor, const Secrets& secrets,
                  const AtLeaf& at_leaf, std::vector<int> replies = {}) {
  Notebook notebook = start;
  std::size_t asked = 0;
  std::string next_query;
  pass(notebook, [&](const std::string& query) {
    if (asked == replies.size()) next_query = query;
    return asked++ < replies.size() ? replies[asked - 1] : floor;
  });
  if (next_query.empty()) {
    REQUIRE(std::ranges::all_of(secrets, [&](const auto& one) { return Allows(notebook, one); }));
    at_leaf(notebook, static_cast<int>(asked));
    return;
  }
  replies.push_back(0);
  for (const auto& [reply, group] : ByReply(secrets, next_query, floor)) {
    replies.back() = reply;
    WalkBranches(pass, start, floor, group, at_leaf, replies);
  }
}

int PriceOfAll(const Notebook& notebook) {
  int price = 0;
  for (const Range& range : notebook.ranges) price += PriceOf(range);
  return price;
}

// The most that a pass can spend plus the price of what it leaves, in half queries.
int WorstCost(const Pass& pass, const std::vector<Range>& ranges, int floor) {
  Notebook start(0);
  start.ranges = ranges;
  int worst = 0;
  WalkBranches(pass, start, floor, SecretsWithin(ranges), [&](const Notebook& end, int queries) {
    worst = std::max(worst, kQueryPrice * queries + PriceOfAll(end));
  });
  return worst;
}

int WorstBlockCost(int size) {
  const int floor = size == kBlockSize ? 5 : 4;
  std::vector<int> block;
  for (int position = 0; position < size; ++position) block.push_back(position);
  return WorstCost(
      [&](Notebook& notebook, const Ask& ask) { PlayBlock(notebook, block, floor, ask); },
      std::vector<Range>(size), floor);
}

// Every open range that pass 1 may leave.
std::vector<Range> RangesLeft(bool wide) {
  std::vector<Range> ranges;
  for (int low = 0; low <= 9; ++low) {
    for (int high = low + 1; high <= 9; ++high) {
      const Range range = {low, high};
      if (range.IsWide() == wide && range.Width() < 10) ranges.push_back(range);
    }
  }
  return ranges;
}

int WorstOverrunOfALonePosition() {
  int overrun = 0;
  for (const Range& range : RangesLeft(true)) {
    const Pass pass = [](Notebook& notebook, const Ask& ask) {
      Probe(notebook, 0, 4, ask);
      REQUIRE_FALSE(notebook.ranges[0].IsWide());
    };
    overrun = std::max(overrun, WorstCost(pass, {range}, 4) - PriceOf(range));
  }
  return overrun;
}

TEST_CASE("a parked position stays within the floor of each pass of blocks") {
  const auto furthest = [](Range range) {
    Notebook notebook(1);
    notebook.ranges = {range};
    return ByReply(SecretsWithin({range}), notebook.Parked(), 0).rbegin()->first;
  };
  CHECK(furthest({0, 9}) == 5);
  for (const Range& range : RangesLeft(true)) CHECK(furthest(range) <= 4);
  for (const Range& range : RangesLeft(false)) CHECK(furthest(range) <= 3);
}

TEST_CASE("pass 3 of blocks reads every narrow range with one query") {
  for (const Range& range : RangesLeft(false)) {
    const Pass pass = [](Notebook& notebook, const Ask& ask) { Probe(notebook, 0, 3, ask); };
    CHECK(WorstCost(pass, {range}, 3) == kQueryPrice);
    CHECK(PriceOf(range) == kQueryPrice);
  }
}

TEST_CASE("pass 2 of blocks keeps every pair of wide ranges within its price") {
  const Pass pass = [](Notebook& notebook, const Ask& ask) { PlayPair(notebook, 0, 1, ask); };
  for (const Range& first : RangesLeft(true)) {
    for (const Range& second : RangesLeft(true)) {
      Notebook start(0);
      start.ranges = {first, second};
      WalkBranches(pass, start, 4, SecretsWithin(start.ranges), [&](const Notebook& end, int used) {
        CHECK(kQueryPrice * used + PriceOfAll(end) <= PriceOfAll(start));
        CHECK_FALSE(end.ranges[0].IsWide());
      });
    }
  }
}

// A block that left a range fresh would cost 1000, so this also shows that pass 2 has floor 4.
TEST_CASE("the bound of blocks at every K is what the walk of its plan gives") {
  std::vector<int> block_costs = {0};
  for (int size = 1; size <= kBlockSize; ++size) block_costs.push_back(WorstBlockCost(size));
  const int overrun = WorstOverrunOfALonePosition();
  for (int k = 1; k <= kMaxDigits; ++k) {
    const int halves = k / kBlockSize * block_costs.back() + block_costs[k % kBlockSize] + overrun;
    INFO("K = " << k);
    CHECK(Strategy("blocks").proved_bound(k) == halves / kQueryPrice + 1);
    CHECK(5 * Strategy("blocks").proved_bound(k) <= 8 * k + 10);
  }
  CHECK(Strategy("blocks").proved_bound(kMaxDigits) <= 159);
}

}  // namespace
}  // namespace digitlab::guessing::plans
