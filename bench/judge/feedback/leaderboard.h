// A class's judgements, ranked.
#pragma once

#include <string>
#include <vector>

#include "bench/judge/grading/judgement.h"
#include "common/text/table.h"

namespace digitlab {

struct Standing {
  std::size_t place = 0;  // Programs that tie share one.
  std::string name;       // Printable; an alias on an anonymous board.
  Judgement judgement;
};

struct Leaderboard {
  const Problem& problem;
  const TestPlan& plan;
  Limits limits;
  bool anonymous = false;
  std::vector<Standing> standings;  // The best first.
  std::vector<Skipped> skipped;
};

// By score, then by the size solved, then by fewer queries. Times never decide a place, since they
// would shuffle the board from one run to the next.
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
