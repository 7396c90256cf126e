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

// The best first. The cells are the time, the spread, and the ratio to the Yardstick(). A
// problem folder's ranking ends with those that have dropped out.
std::vector<RankedRow> TimeRankingRows(const ProblemResults& problem, std::size_t size,
                                       Scope scope);

// Start-up and reading in a problem folder's race, with their times and spreads. They are no
// rivals, so they have no place.
std::vector<RankedRow> OverheadRows(const ProblemResults& problem, std::size_t size);

// The cells are the mean, the worst seen, the adversary, the proved bound, the points with
// `points_suffix` after them, and the number of games. A problem folder has the first two and the
// last.
std::vector<RankedRow> GameRankingRows(const ProblemResults& problem, std::size_t size,
                                       const std::string& points_suffix = "");

}  // namespace digitlab
