// A class's judgements, ranked.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "bench/judge/grading/judgement.h"
#include "common/text/table.h"

namespace digitlab {

// What decides a place. Times never do, since they would shuffle the board from one run to the
// next.
struct Merit {
  int score = 0;
  std::size_t largest_size = 0;
  double mean_queries = 0;

  // By score, then by the size solved, then by fewer queries.
  bool Beats(const Merit& other) const;
};

// Puts the best first, and sets each row's `place`. Rows that tie share one, and keep their order.
template <typename Ranked, typename GetMerit>
void GivePlaces(std::vector<Ranked>& rows, GetMerit merit_of) {
  const auto beats = [&](const Ranked& one, const Ranked& other) {
    return merit_of(one).Beats(merit_of(other));
  };
  std::stable_sort(rows.begin(), rows.end(), beats);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    rows[at].place = at == 0 || beats(rows[at - 1], rows[at]) ? at + 1 : rows[at - 1].place;
  }
}

struct Standing {
  std::size_t place = 0;  // Programs that tie share one.
  std::string name;       // Printable; an alias on an anonymous board.
  Judgement judgement;
};

struct Leaderboard {
  const Task& task;
  bool anonymous = false;
  std::vector<Standing> standings;  // The best first.
  std::vector<Skipped> skipped;
};

// Those that tie are in the order of their names, with any that were not judged last.
std::vector<Standing> Rank(std::vector<Judgement> judgements,
                           const std::vector<std::string>& names);

// The problem, the number of tests and the limits, in one sentence.
std::string Conditions(const Leaderboard& board);

// Such as "3 secrets with K = 99 (random × 2, one-digit)".
std::string SecretsAt(const Leaderboard& board, std::size_t size);

// What the verdicts on this board mean, in one line; then what its query counts are over.
std::string VerdictKey(const Leaderboard& board);

Table LeaderboardTable(const Leaderboard& board);

void DropColumn(Table& table, std::ptrdiff_t column);

}  // namespace digitlab
