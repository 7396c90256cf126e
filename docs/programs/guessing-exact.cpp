// guessing, solved by the exact approach.
// It talks to the judge on standard input and output.
//
// exact: search the game tree for a strategy whose worst case cannot be beaten.
//
// "Can we win in n queries?" means: is there a query such that, after every reply, we can win in
// n - 1? With one digit we can win in 2: each reply to the query 0 leaves one secret, and one
// secret can be won in 1. Counting gives the smallest n that could possibly do. Up to K = 3 the
// search finds a way to win in just that many, so nothing can promise fewer.
// Cost: at most 2, 4 and 5 queries for K = 1, 2 and 3. It gives up on a longer secret.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <vector>

// How a guessing strategy talks to the judge.

// Sends a query of K digit characters and returns the reply. It does not return from the winning
// query, so a strategy never has to check for 0.
using Ask = std::function<int(const std::string& query)>;

namespace {

// Secrets and queries are numbers here, below a `limit` of 10^K: 7 stands for 007.
using Candidates = std::vector<int>;
using Groups = std::array<Candidates, 10>;  // One for each reply.
using Sizes = std::array<int, 10>;

constexpr int kNone = -1;
constexpr std::size_t kMostTries = 40;  // Queries in each situation. With many fewer, K = 3 fails.

int Reply(int secret, int query) {
  const int hundreds = std::abs(secret / 100 - query / 100);
  const int tens = std::abs(secret / 10 % 10 - query / 10 % 10);
  const int units = std::abs(secret % 10 - query % 10);
  return std::max({hundreds, tens, units});
}

Groups Split(const Candidates& candidates, int query) {
  Groups groups;
  for (int secret : candidates) groups[Reply(secret, query)].push_back(secret);
  groups[0].clear();  // A win leaves nothing to do.
  return groups;
}

// The most secrets that so many queries can win against: 1, 10, 91, 820 and so on. A query wins
// against one secret, and splits the others into at most nine groups.
int MostSecrets(int queries) { return queries == 0 ? 0 : 1 + 9 * MostSecrets(queries - 1); }

// Fills in the sizes of the groups, largest first. It gives up once one of them is too large.
bool GroupsFit(const Candidates& candidates, int query, int largest_allowed, Sizes& sizes) {
  for (int secret : candidates) {
    if (secret == query) continue;
    const int reply = Reply(secret, query);
    ++sizes[reply];
    if (sizes[reply] > largest_allowed) return false;
  }
  std::sort(sizes.begin(), sizes.end(), std::greater<>());
  return true;
}

// The queries that split the candidates most evenly. Of those with equal sizes, one will do.
std::vector<int> QueriesToTry(const Candidates& candidates, int queries_left, int limit) {
  const int largest_allowed = MostSecrets(queries_left - 1);
  std::map<Sizes, int> query_with;  // A map keeps its keys in order, so the most even comes first.
  for (int query = 0; query < limit; ++query) {
    Sizes sizes{};
    if (GroupsFit(candidates, query, largest_allowed, sizes)) query_with.emplace(sizes, query);
  }
  std::vector<int> queries;
  for (const auto& entry : query_with) {
    if (queries.size() < kMostTries) queries.push_back(entry.second);
  }
  return queries;
}

// The next two functions call each other.
int WinningQuery(const Candidates& candidates, int queries_left, int limit);

// "After every reply": one group that cannot be won spoils the query.
bool WinsEveryGroup(Groups groups, int queries_left, int limit) {
  // The largest group is the likeliest to fail, so it goes first.
  std::sort(groups.begin(), groups.end(),
            [](const Candidates& a, const Candidates& b) { return a.size() > b.size(); });
  for (const Candidates& group : groups) {
    if (!group.empty() && WinningQuery(group, queries_left, limit) == kNone) return false;
  }
  return true;
}

// "Is there a query": returns one that starts a sure win, or kNone.
int WinningQuery(const Candidates& candidates, int queries_left, int limit) {
  // With so few, we can simply ask them one by one.
  if (static_cast<int>(candidates.size()) <= queries_left) return candidates.front();

  // The same situation comes up many times, so its answer is kept.
  static std::map<std::tuple<int, int, Candidates>, int> answers;
  const auto situation = std::make_tuple(limit, queries_left, candidates);
  const auto known = answers.find(situation);
  if (known != answers.end()) return known->second;

  int answer = kNone;
  for (int query : QueriesToTry(candidates, queries_left, limit)) {
    if (WinsEveryGroup(Split(candidates, query), queries_left - 1, limit)) {
      answer = query;
      break;
    }
  }
  answers[situation] = answer;
  return answer;
}

std::string WithLeadingZeros(int number, int k) {
  const std::string digits = std::to_string(number);
  return std::string(k - digits.size(), '0') + digits;
}

}  // namespace

void play(int k, const Ask& ask) {
  if (k > 3) return;
  int limit = 1;
  for (int digit = 0; digit < k; ++digit) limit *= 10;
  Candidates candidates;
  for (int secret = 0; secret < limit; ++secret) candidates.push_back(secret);

  int queries_left = 1;
  while (MostSecrets(queries_left) < limit) ++queries_left;

  while (!candidates.empty()) {
    const int query = WinningQuery(candidates, queries_left, limit);
    const int reply = ask(WithLeadingZeros(query, k));
    candidates = Split(candidates, query).at(reply);
    --queries_left;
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
