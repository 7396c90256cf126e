// The lower bounds, against brute force, the known optima and the figures that the docs give.
#include "approaches/guessing/problem/lower_bound.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/guessing/problem/testing.h"
#include "common/text/text_format.h"

namespace digitlab::guessing {
namespace {

constexpr std::array kCounts = {Count::kTenReplies, Count::kFewNeighbours};

// Tries every strategy of a small game, with no short cut.
class EveryStrategy {
 public:
  EveryStrategy(int size, int alphabet) {
    const std::vector<std::string> words = EverySecret(size, alphabet);
    for (const std::string& query : words) {
      std::vector<Set>& groups = groups_by_query_.emplace_back(alphabet);
      for (std::size_t at = 0; at < words.size(); ++at) groups[Distance(words[at], query)].set(at);
    }
  }

  int MostWon(int queries) const { return MostWon(~Set(), queries); }

 private:
  using Set = std::bitset<128>;

  int MostWon(const Set& secrets, int queries) const {
    if (secrets.none()) return 0;
    if (queries == 1) return 1;
    int most = 0;
    for (const std::vector<Set>& groups : groups_by_query_) {
      int won = 0;
      for (const Set& group : groups) won += MostWon(secrets & group, queries - 1);
      most = std::max(most, won);
    }
    return most;
  }

  std::vector<std::vector<Set>> groups_by_query_;
};

TEST_CASE("no strategy of a small game beats either lower bound") {
  const auto [size, alphabet] = GENERATE(
      table<int, int>({{1, 10}, {2, 2}, {2, 3}, {2, 4}, {2, 5}, {2, 7}, {2, 10}, {3, 2}, {3, 3}}));
  INFO(size << " digits below " << alphabet);
  const EveryStrategy game(size, alphabet);
  const std::vector<double> most = MostSecretsWon(size, Count::kFewNeighbours, alphabet);
  for (int queries = 1; queries < QueriesByPinning(size); ++queries) {
    const int won = game.MostWon(queries);
    CHECK(won < std::pow(alphabet, size));
    if (queries < std::ssize(most)) CHECK(won <= most[queries]);
  }
}

TEST_CASE("no query has more neighbours at a distance than counting allows") {
  std::array<double, 10> most_at{};
  const std::vector<std::string> all = EverySecret(2);
  for (const std::string& query : all) {
    std::array<double, 10> at{};
    for (const std::string& secret : all) ++at[Distance(secret, query)];
    for (int reply = 0; reply <= 9; ++reply) most_at[reply] = std::max(most_at[reply], at[reply]);
  }
  // Two queries win against 10 secrets, so the third entry is cut only by the groups below that.
  double won = 0;
  for (const double group : most_at) won += std::min(group, 10.0);
  CHECK(MostSecretsWon(2, Count::kFewNeighbours).at(3) == won);
}

TEST_CASE("the lower bound meets the optimum up to three digits, and no promise is below it") {
  CHECK(std::array{LowerBound(1), LowerBound(2), LowerBound(3)} == std::array{2, 4, 5});
  for (const Approach& strategy : TheProblem().approaches) {
    for (int size = 1; size <= static_cast<int>(strategy.max_size); ++size) {
      REQUIRE(LowerBound(size) <= PromisedQueries(strategy, size));
    }
  }
}

TEST_CASE("rounding cannot change a lower bound") {
  // At K = 1 the sums are small whole numbers, and exact.
  for (int size = 2; size <= kMaxDigits; ++size) {
    for (const Count count : kCounts) {
      for (const double most : MostSecretsWon(size, count)) {
        REQUIRE(std::abs(most / std::pow(10, size) - 1) > 1e-6);
      }
    }
    const double halvings = (size - 1) * std::log2(6) / 2;
    REQUIRE(std::abs(halvings - std::round(halvings)) > 1e-6);
    REQUIRE(QueriesByPinning(size) == std::ceil(halvings) + 2);
  }
}

TEST_CASE("the tables of the lower bound's page are what the arguments give") {
  std::array<std::string, 4> rows;
  for (const int size : {3, 5, 12, 20, 30, 50, kMaxDigits}) {
    absl::StrAppend(&rows[0], " ", QueriesByCounting(size, Count::kTenReplies), " |");
    absl::StrAppend(&rows[1], " ", QueriesByCounting(size, Count::kFewNeighbours), " |");
    absl::StrAppend(&rows[2], " ", QueriesByPinning(size), " |");
  }
  for (const double most : MostSecretsWon(3, Count::kFewNeighbours)) {
    if (most > 0) absl::StrAppend(&rows[3], " ", WithCommas(std::llround(most)), " |");
  }
  const std::string page = DocsPage("lower-bound.md");
  for (const std::string& row : rows) {
    INFO(row);
    CHECK(Contains(page, row));
  }
}

// If this fails, it prints the points to put in the drawing.
TEST_CASE("the plot of the lower bound's page shows the growth that each count allows") {
  const std::string drawing = DocsPage("growth.svg");
  for (const Count count : kCounts) {
    const std::vector<double> most = MostSecretsWon(kMaxDigits, count);
    std::string points;
    for (std::size_t queries = 2; queries < most.size(); ++queries) {
      const double growth = most[queries] / most[queries - 1];
      absl::StrAppendFormat(&points, "%d,%.0f ", 50 + 4 * queries, 460 - 40 * growth);
    }
    INFO(points);
    CHECK(Contains(drawing, points));
  }
}

}  // namespace
}  // namespace digitlab::guessing
