// exact: search the game tree for a strategy whose worst case cannot be beaten.
//
// "Can we win in n queries?" means: is there a query such that, after every reply, we can win in
// n - 1? Counting gives the smallest n that could possibly do. Up to K = 3 the search finds a way
// to win in just that many, so nothing can promise fewer.
// Cost: at most 2, 4 and 5 queries for K = 1, 2 and 3. It gives up on a longer secret.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/ask.h"
#include "common/trace.h"

namespace {

using Candidates = std::vector<int>;  // Secrets and queries are numbers here: 7 stands for 007.

constexpr int kNone = -1;
constexpr int kMostTries = 40;  // Of the queries in each situation. With many fewer, K = 3 fails.

int Reply(int secret, int query) {
  const auto gap = [&](int place) { return std::abs(secret / place % 10 - query / place % 10); };
  return std::max({gap(1), gap(10), gap(100)});
}

// A query wins against one secret, and splits the others into at most nine groups.
int MostSecrets(int queries) { return queries == 0 ? 0 : 1 + 9 * MostSecrets(queries - 1); }

std::array<Candidates, 10> Split(const Candidates& candidates, int query) {
  std::array<Candidates, 10> groups;
  for (int secret : candidates) groups[Reply(secret, query)].push_back(secret);
  return groups;
}

// The queries that might do, by their group sizes, so that the most even splits come first.
std::map<std::array<int, 10>, int> Options(int count, const Candidates& candidates, int queries) {
  std::map<std::array<int, 10>, int> options;
  const int largest_allowed = MostSecrets(queries - 1);
  for (int query = 0; query < count; ++query) {
    std::array<int, 10> sizes{};
    const bool fits = std::all_of(candidates.begin(), candidates.end(), [&](int secret) {
      return secret == query || ++sizes[Reply(secret, query)] <= largest_allowed;
    });
    if (!fits) continue;
    std::sort(sizes.rbegin(), sizes.rend());
    options.emplace(sizes, query);
  }
  return options;
}

// A query below `count` that starts a sure win within `queries`, or kNone.
int WinningQuery(int count, const Candidates& candidates, int queries) {
  if (static_cast<int>(candidates.size()) <= queries) return candidates.front();
  static std::map<std::pair<std::array<int, 2>, Candidates>, int> settled;
  const auto entry = settled.insert({{{count, queries}, candidates}, kNone});
  int& answer = entry.first->second;
  if (!entry.second) return answer;

  int tries = 0;
  for (const auto& option : Options(count, candidates, queries)) {
    if (++tries > kMostTries) break;
    auto groups = Split(candidates, option.second);
    // The largest group is the likeliest to fail, so it goes first. Group 0 has already won.
    std::stable_sort(groups.begin() + 1, groups.end(),
                     [](const auto& one, const auto& other) { return one.size() > other.size(); });
    const bool wins = std::all_of(groups.begin() + 1, groups.end(), [&](const Candidates& group) {
      return group.empty() || WinningQuery(count, group, queries - 1) != kNone;
    });
    if (wins) return answer = option.second;
  }
  return kNone;
}

}  // namespace

void play(int k, const Ask& ask) {
  if (k > 3) return;
  const int count = std::stoi("1" + std::string(k, '0'));
  Candidates candidates;
  for (int secret = 0; secret < count; ++secret) candidates.push_back(secret);

  int queries = 1;
  while (MostSecrets(queries) < count) ++queries;
  for (; !candidates.empty(); --queries) {
    const int query = WinningQuery(count, candidates, queries);
    TRACE("say", "Candidates: {}. Queries that are sure to do: {}.", candidates.size(), queries);
    candidates = Split(candidates, query).at(ask(std::to_string(count + query).substr(1)));
  }
}
