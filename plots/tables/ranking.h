// A ranking's rows, for the terminal and for the pages alike.
#pragma once

#include <string>
#include <vector>

#include "common/model/results.h"

namespace digitlab {

struct RankedRow {
  std::string name;
  std::vector<std::string> cells;  // Only "WRONG", for one that was.
  double amount = 0;               // What it is ranked by.
  std::string place;               // "1", "2=", "2=", "4". Times only.
};

// The best first. The cells are the time, the spread, and the ratio to the Yardstick().
std::vector<RankedRow> TimeRankingRows(const ProblemResults& problem, std::size_t size,
                                       Scope scope);

// The cells are the mean, the worst seen, the adversary, the proved bound, the points with
// `points_suffix` after them, and the number of games.
std::vector<RankedRow> GameRankingRows(const ProblemResults& problem, std::size_t size,
                                       const std::string& points_suffix = "");

}  // namespace digitlab
