// guessing, solved by the minimax approach.
// It talks to the judge on standard input and output.
//
// minimax: list every secret that still fits, and ask what leaves the fewest in the worst case.
//
// A query sorts the candidates into groups, one for each reply. We want the largest group small.
// With one digit, the query 4 makes the groups {3, 5}, {2, 6}, {1, 7}, {0, 8} and {9}. The query 0
// is better: it puts each digit in a group of its own.
// Cost: very few queries, but time and memory grow as 10^K. It gives up beyond five digits.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <vector>

// How a guessing strategy talks to the judge.

// Sends a query of K digit characters and returns the reply. It does not return from the winning
// query, so a strategy never has to check for 0.
using Ask = std::function<int(const std::string& query)>;

namespace {

using Candidates = std::vector<std::string>;
using Sizes = std::array<int, 10>;

// Every string of k digits, in order.
Candidates AllSecrets(int k) {
  if (k == 0) return {""};
  Candidates secrets;
  for (const std::string& start : AllSecrets(k - 1)) {
    for (char digit = '0'; digit <= '9'; ++digit) secrets.push_back(start + digit);
  }
  return secrets;
}

// What the judge would say, if this were the secret.
int Reply(const std::string& secret, const std::string& query) {
  int reply = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) {
    reply = std::max(reply, std::abs(secret[i] - query[i]));
  }
  return reply;
}

// The candidates that would have given this reply.
Candidates Group(const Candidates& candidates, const std::string& query, int reply) {
  Candidates group;
  for (const std::string& secret : candidates) {
    if (Reply(secret, query) == reply) group.push_back(secret);
  }
  return group;
}

// Largest first, so that < compares the largest groups, and the next largest on a tie.
Sizes GroupSizes(const Candidates& candidates, const std::string& query) {
  Sizes sizes{};
  for (const std::string& secret : candidates) ++sizes[Reply(secret, query)];
  sizes[0] = 0;  // A win leaves nothing to do.
  std::sort(sizes.begin(), sizes.end(), std::greater<>());
  return sizes;
}

// Trying all 10^K queries is too slow. So start from a candidate, and change one digit at a time
// for as long as that helps.
std::string ChooseQuery(const Candidates& candidates) {
  std::string best = candidates.front();
  Sizes best_sizes = GroupSizes(candidates, best);
  bool improved = true;
  while (improved) {
    improved = false;
    for (std::size_t position = 0; position < best.size(); ++position) {
      for (char digit = '0'; digit <= '9'; ++digit) {
        std::string query = best;
        query[position] = digit;
        const Sizes sizes = GroupSizes(candidates, query);
        if (sizes < best_sizes) {
          best = query;
          best_sizes = sizes;
          improved = true;
        }
      }
    }
  }
  return best;
}

struct Turn {
  Candidates candidates;
  std::string query;
};

}  // namespace

void play(int k, const Ask& ask) {
  if (k > 5) return;
  // The same replies always lead to the same turn, so each is worked out once and kept for later
  // games. The history "3:74" means K = 3, and then the replies 7 and 4.
  static std::map<std::string, Turn> turns;
  std::string history = std::to_string(k) + ":";
  if (turns.count(history) == 0) {
    const Candidates all = AllSecrets(k);
    turns[history] = {all, ChooseQuery(all)};
  }

  while (true) {
    const Candidates& candidates = turns[history].candidates;
    const std::string& query = turns[history].query;
    const int reply = ask(query);

    history += static_cast<char>('0' + reply);
    if (turns.count(history) == 0) {
      const Candidates left = Group(candidates, query, reply);
      if (left.empty()) return;  // The replies contradict each other.
      turns[history] = {left, ChooseQuery(left)};
    }
  }
}

int ask_the_judge(const std::string& query) {
  std::printf("%s\n", query.c_str());
  std::fflush(stdout);  // Without this the query stays in a buffer, and both sides wait for ever.
  int reply = 0;
  if (std::scanf("%d", &reply) != 1 || reply == 0) std::exit(0);
  return reply;
}

int main() {
  int k = 0;
  if (std::scanf("%d", &k) != 1) return 1;
  play(k, ask_the_judge);
}
