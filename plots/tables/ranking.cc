#include "plots/tables/ranking.h"

#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/phrases.h"

namespace digitlab {

std::vector<RankedRow> TimeRankingRows(const ProblemResults& problem, std::size_t size,
                                       Scope scope) {
  const TimeRows ranked = RankTimes(problem, size, scope);
  const Measurement* yardstick = Yardstick(problem, ranked);
  std::vector<RankedRow> rows;
  std::size_t first = 0;  // A row that ties with the first of a group shares its place.
  for (const Measurement* row : ranked) {
    if (!row->failure.empty()) {
      rows.push_back({row->name, {"WRONG"}});
      continue;
    }
    const bool tied = !rows.empty() && Tied(row->timing, ranked[first]->timing);
    if (!tied) first = rows.size();
    rows.push_back({row->name,
                    {FormatSeconds(row->timing.median), SpreadPhrase(row->timing),
                     row == yardstick ? "baseline" : VersusPhrase(row->timing, yardstick->timing)},
                    row->timing.median,
                    std::to_string(first + 1) + (tied ? "=" : "")});
    rows[first].place = rows.back().place;
  }
  for (const std::string& name : DropOuts(problem, size))
    rows.push_back({name, {kDroppedOutPhrase}});
  return rows;
}

std::vector<RankedRow> OverheadRows(const ProblemResults& problem, std::size_t size) {
  std::vector<RankedRow> rows;
  const auto add = [&](const std::string& name, const Timing& timing) {
    rows.push_back({"(" + name + ")", {FormatSeconds(timing.median), SpreadPhrase(timing)}});
  };
  for (const Measurement& startup : problem.batch->startup) {
    add(StartUpPhrase(startup), startup.timing);
    for (const Measurement& row : problem.batch->reading) {
      if (row.name == startup.name && row.size == size) add(ReadingPhrase(row), row.timing);
    }
  }
  return rows;
}

std::vector<RankedRow> GameRankingRows(const ProblemResults& problem, std::size_t size,
                                       const std::string& points_suffix) {
  const auto& points = problem.interactive->points;
  std::vector<RankedRow> rows;
  for (const GameMeasurement* row : RankGames(problem, size)) {
    if (!row->failure.empty()) {
      rows.push_back({row->name, {"WRONG"}});
      continue;
    }
    rows.push_back(
        {row->name,
         {MeanPhrase(*row), CountPhrase(WorstSeen(*row)), CountPhrase(row->adversary),
          CountPhrase(row->proved_bound),
          points.contains(row->name) ? CountPhrase(points.at(row->name)) + points_suffix : kNoValue,
          WithCommas(GamesPlayed(*row))},
         MeanQueries(*row)});
    std::vector<std::string>& cells = rows.back().cells;
    if (problem.folder) cells.erase(cells.begin() + 2, cells.end() - 1);
  }
  for (const std::string& name : DropOuts(problem, size))
    rows.push_back({name, {kDroppedOutPhrase}});
  return rows;
}

}  // namespace digitlab
