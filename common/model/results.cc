#include "common/model/results.h"

#include <algorithm>

namespace digitlab {

std::size_t GamesPlayed(const GameMeasurement& row) {
  if (row.summary) return row.summary->games;
  std::size_t games = 0;
  for (const auto& [queries, count] : row.games) games += count;
  return games;
}

double MeanQueries(const GameMeasurement& row) {
  if (row.summary) return row.summary->mean;
  double total = 0;
  for (const auto& [queries, count] : row.games) total += static_cast<double>(queries) * count;
  return total / static_cast<double>(std::max<std::size_t>(GamesPlayed(row), 1));
}

int WorstSeen(const GameMeasurement& row) {
  if (row.summary) return row.summary->worst;
  int worst = row.games.empty() ? 0 : row.games.rbegin()->first;
  for (const auto& [shape, queries] : row.shapes) worst = std::max(worst, queries);
  return worst;
}

bool IsPowerOfTen(std::size_t size) {
  while (size >= 10 && size % 10 == 0) size /= 10;
  return size == 1;
}

}  // namespace digitlab
