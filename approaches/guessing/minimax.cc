// minimax: list every secret that still fits, and ask what leaves the fewest in the worst case.
//
// A query sorts the candidates into groups, one for each reply. We want the largest group small.
// Trying all 10^K queries on 10^K candidates is too slow, so we improve one digit at a time.
// Cost: very few queries, but time and memory grow as 10^K. It gives up beyond five digits.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "common/ask.h"
#include "common/trace.h"

namespace {

using Candidates = std::vector<std::string>;

int Reply(const std::string& secret, const std::string& query) {
  int reply = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) {
    reply = std::max(reply, std::abs(secret[i] - query[i]));
  }
  return reply;
}

// Largest first, so that < compares the largest groups, and the next largest on a tie.
std::array<int, 10> GroupSizes(const Candidates& candidates, const std::string& query) {
  std::array<int, 10> sizes{};
  for (const std::string& secret : candidates) ++sizes[Reply(secret, query)];
  sizes[0] = 0;  // A win leaves nothing to do.
  std::sort(sizes.rbegin(), sizes.rend());
  return sizes;
}

std::string ChooseQuery(const Candidates& candidates) {
  std::string best = candidates.front();
  auto best_sizes = GroupSizes(candidates, best);
  for (std::string before; before != best;) {
    before = best;
    for (std::size_t position = 0; position < best.size(); ++position) {
      std::string query = best;
      for (query[position] = '0'; query[position] <= '9'; ++query[position]) {
        const auto sizes = GroupSizes(candidates, query);
        if (sizes >= best_sizes) continue;
        best = query;
        best_sizes = sizes;
      }
    }
  }
  return best;
}

}  // namespace

void play(int k, const Ask& ask) {
  if (k > 5) return;
  // Both are looked up by K and the replies so far, and are kept for later games.
  static std::map<std::string, Candidates> fitting;
  static std::map<std::string, std::string> chosen;
  std::string history = std::to_string(k) + ":";
  if (fitting[history].empty()) {
    const int count = std::stoi("1" + std::string(k, '0'));
    for (int n = 0; n < count; ++n) fitting[history].push_back(std::to_string(count + n).substr(1));
  }
  while (!fitting[history].empty()) {
    const Candidates& candidates = fitting[history];
    std::string& query = chosen[history];
    if (query.empty()) {
      query = ChooseQuery(candidates);
      for (const std::string& secret : candidates) {
        fitting[history + static_cast<char>('0' + Reply(secret, query))].push_back(secret);
      }
    }
    TRACE("say", "Candidates: {}.", candidates.size());
    TRACE("say", "Whatever the reply, at most {} will be left.", GroupSizes(candidates, query)[0]);
    history += static_cast<char>('0' + ask(query));
  }
}
