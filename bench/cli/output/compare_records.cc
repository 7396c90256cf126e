#include "bench/cli/output/compare_records.h"

#include <set>

#include "absl/strings/str_join.h"
#include "bench/measure/results/results_fields.h"
#include "common/model/extend.h"
#include "plots/analysis.h"
#include "plots/tables/prediction_text.h"
#include "plots/tables/why_text.h"

namespace digitlab {
namespace {

JsonValue CountOrNull(std::optional<int> count) {
  return count ? JsonValue(std::int64_t{*count}) : nullptr;
}

JsonRecord OpeningFields(const ProblemResults& results, const auto& row) {
  JsonRecord record = {{"name", row.name},
                       {"size", row.size},
                       {"shape", results.shapes.front()},
                       {"correct", row.failure.empty()}};
  if (!row.failure.empty()) record.emplace_back("reason", row.failure);
  return record;
}

JsonRecord TimeRecord(const ProblemResults& results, const Measurement& row) {
  const auto seconds = [&](double value) {
    return row.failure.empty() ? JsonValue(value) : nullptr;
  };
  JsonRecord record = OpeningFields(results, row);
  Extend(record, {{"scope", NamesOf(row.scope).at(static_cast<int>(row.scope))},
                  {"seconds", seconds(row.timing.median)},
                  {"seconds_low", seconds(row.timing.low)},
                  {"seconds_high", seconds(row.timing.high)},
                  {"threads", std::int64_t{row.threads}}});
  if (row.level) {
    record.front().second = row.name.substr(0, row.name.size() - LevelSuffix(*row.level).size());
    record.emplace_back("opt", std::int64_t{*row.level});
  }
  for (const CountKind& kind : kCountKinds) {
    if (row.counts) record.emplace_back(kind.key, (*row.counts).*kind.count);
  }
  if (row.scope == Scope::kSolve) record.emplace_back("peak_bytes", row.peak_bytes);
  if (const Measurement* text = FindTime(results, row.name, row.size, Scope::kText)) {
    record.emplace_back("text_seconds", text->timing.median);
  }
  return record;
}

JsonRecord GameRecord(const ProblemResults& results, const GameMeasurement& row) {
  const auto& points = results.interactive->points;
  const bool right = row.failure.empty();
  JsonRecord record = OpeningFields(results, row);
  Extend(record,
         {{"mean_queries", right ? JsonValue(MeanQueries(row)) : nullptr},
          {"worst_queries", right ? CountOrNull(WorstSeen(row)) : nullptr},
          {"adversary_queries", CountOrNull(row.adversary)},
          {"proved_bound", CountOrNull(row.proved_bound)},
          {"points", points.contains(row.name) ? CountOrNull(points.at(row.name)) : nullptr},
          {"games", GamesPlayed(row)},
          {"threads", std::int64_t{1}}});
  return record;
}

}  // namespace

std::vector<JsonRecord> PredictionRecords(const ProblemResults& results, std::size_t size) {
  const std::vector<Forecast> forecasts = Forecasts(results);
  const std::vector<Overtaking> overtakings = Overtakings(forecasts, static_cast<double>(size));
  std::vector<JsonRecord> records;
  for (const Forecast& each : forecasts) {
    std::vector<std::string> phrases;
    for (const Overtaking& overtaking : overtakings) {
      if (overtaking.name == each.name) phrases.push_back(OvertakingPhrase(results, overtaking));
    }
    records.push_back(
        {{"name", each.name},
         {"size", size},
         {"shape", results.shapes.front()},
         {"correct", true},
         {"predicted", true},
         {"threads", std::int64_t{ThreadsOf(results, each.name)}},
         {results.batch ? "seconds" : "mean_queries", each.At(static_cast<double>(size))},
         {"grows_like", each.law},
         {"overtakes", absl::StrJoin(phrases, "; ")}});
  }
  return records;
}

std::vector<JsonRecord> ComparisonRecords(const ProblemResults& results) {
  std::vector<JsonRecord> records;
  if (results.interactive) {
    for (const std::size_t size : MeasuredSizes(results)) {
      for (const auto* row : RankGames(results, size)) records.push_back(GameRecord(results, *row));
    }
    return records;
  }
  std::set<std::string> listed;
  for (const Scope scope : {Scope::kSolve, Scope::kText, Scope::kProcess}) {
    for (const std::size_t size : MeasuredSizes(results, scope)) {
      for (const Measurement* row : RankTimes(results, size, scope)) {
        // An approach that was ranked twice carries its second time as text_seconds.
        const bool repeated =
            !listed.insert(row->name + "/" + std::to_string(size)).second && scope == Scope::kText;
        if (!repeated || !row->failure.empty()) records.push_back(TimeRecord(results, *row));
      }
    }
  }
  return records;
}

}  // namespace digitlab
