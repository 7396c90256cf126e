// A class's leaderboard, as a page and a plot.
#pragma once

#include <string>
#include <vector>

#include "common/model/verdict.h"
#include "common/text/table.h"
#include "plots/charts/figure.h"

namespace digitlab {

struct LeaderboardEntry {
  std::string name;
  Verdict verdict = Verdict::kAC;
  int score = 0;
  std::string findings;  // Lines of plain text, folded under the row. May be empty.
};

struct LeaderboardView {
  std::string title;
  std::string conditions;
  Table table;  // A row for each entry.
  std::vector<LeaderboardEntry> entries;
  std::vector<std::string> skipped;
  std::string verdict_key = {};
};

Figure LeaderboardFigure(const LeaderboardView& view);

// It shows the figure's SVG from its own folder, and needs nothing else.
std::string LeaderboardPage(const LeaderboardView& view);

}  // namespace digitlab
