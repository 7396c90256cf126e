#include "bench/cli/output/compare_records.h"

#include <set>

#include "absl/strings/str_join.h"
#include "bench/measure/results/results_fields.h"
#include "plots/analysis.h"
#include "plots/tables/prediction_text.h"
#include "plots/tables/why_text.h"

namespace digitlab {
namespace {

using nlohmann::ordered_json;

ordered_json CountOrNull(std::optional<int> count) {
  return count ? ordered_json(*count) : nullptr;
}

ordered_json OpeningFields(const ProblemResults& results, const auto& row) {
  ordered_json record = {{"name", row.name},
                         {"size", row.size},
                         {"shape", results.shapes.front()},
                         {"correct", row.failure.empty()}};
  if (results.on_tests) {
    record["size"] = nullptr;
    record["tests"] = row.size;
  }
  if (!row.failure.empty()) record["reason"] = row.failure;
  return record;
}

ordered_json TimeRecord(const ProblemResults& results, const Measurement& row) {
  const auto seconds = [&](double value) {
    return row.failure.empty() ? ordered_json(value) : nullptr;
  };
  ordered_json record = OpeningFields(results, row);
  record["scope"] = NamesOf(row.scope).at(static_cast<int>(row.scope));
  record["seconds"] = seconds(row.timing.median);
  record["seconds_low"] = seconds(row.timing.low);
  record["seconds_high"] = seconds(row.timing.high);
  record["threads"] = row.threads;
  record["name"] = BareName(row);
  if (!row.recipe.compiler.empty()) record["compiler"] = row.recipe.compiler;
  if (row.recipe.level) record["opt"] = *row.recipe.level;
  if (row.recipe.flags) record["flags"] = *row.recipe.flags;
  if (const Measurement* startup = StartUpOf(results, row.name))
    record["startup_seconds"] = startup->timing.median;
  if (const Measurement* reading = ReadingOf(results, row.name, row.size))
    record["reading_seconds"] = reading->timing.median;
  for (const CountKind& kind : CountKindsOf(results)) {
    if (row.counts) record[kind.key] = (*row.counts).*kind.count;
  }
  if (row.scope == Scope::kSolve) record["peak_bytes"] = row.peak_bytes;
  if (const Measurement* text = FindTime(results, row.name, row.size, Scope::kText)) {
    record["text_seconds"] = text->timing.median;
  }
  return record;
}

ordered_json GameRecord(const ProblemResults& results, const GameMeasurement& row) {
  const auto& points = results.interactive->points;
  const bool right = row.failure.empty();
  ordered_json record = OpeningFields(results, row);
  record["mean_queries"] = right ? ordered_json(MeanQueries(row)) : nullptr;
  record["worst_queries"] = right ? ordered_json(WorstSeen(row)) : nullptr;
  if (!results.folder) {
    record["adversary_queries"] = CountOrNull(row.adversary);
    record["proved_bound"] = CountOrNull(row.proved_bound);
    record["points"] = points.contains(row.name) ? ordered_json(points.at(row.name)) : nullptr;
  }
  record["games"] = GamesPlayed(row);
  record["threads"] = 1;
  return record;
}

}  // namespace

std::vector<ordered_json> PredictionRecords(const ProblemResults& results, std::size_t size) {
  const std::vector<Forecast> forecasts = Forecasts(results);
  const std::vector<Overtaking> overtakings = Overtakings(forecasts, static_cast<double>(size));
  std::vector<ordered_json> records;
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
         {"threads", ThreadsOf(results, each.name)},
         {results.batch ? "seconds" : "mean_queries", each.At(static_cast<double>(size))},
         {"grows_like", each.law},
         {"overtakes", absl::StrJoin(phrases, "; ")}});
  }
  return records;
}

std::vector<ordered_json> ComparisonRecords(const ProblemResults& results) {
  std::vector<ordered_json> records;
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
