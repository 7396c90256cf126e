#include "plots/analysis.h"

#include <algorithm>
#include <functional>
#include <set>

#include "plots/growth.h"

namespace digitlab {
namespace {

template <typename Row>
std::vector<const Row*> RowsWhere(const std::vector<Row>& rows, auto wanted, auto sort_key) {
  std::vector<const Row*> found;
  for (const Row& row : rows) {
    if (wanted(row)) found.push_back(&row);
  }
  std::ranges::stable_sort(found, {}, [&](const Row* row) { return sort_key(*row); });
  return found;
}

constexpr auto kBySize = [](const auto& row) { return row.size; };

const Measurement* InLanguageOf(const ProblemResults& problem, const std::string& name,
                                const std::vector<Measurement>& rows,
                                std::optional<std::size_t> size) {
  const auto listed = std::ranges::find(problem.ladder, name, &ListedApproach::name);
  if (listed == problem.ladder.end()) return nullptr;
  for (const Measurement& row : rows) {
    if (row.name == listed->language && row.size == size.value_or(row.size)) return &row;
  }
  return nullptr;
}

}  // namespace

const Measurement* FindTime(const ProblemResults& problem, const std::string& name,
                            std::size_t size, Scope scope, const std::string& shape) {
  for (const Measurement& row : problem.batch->measurements) {
    if (row.size == size && row.name == name && row.scope == scope && row.failure.empty() &&
        row.shape == (shape.empty() ? problem.shapes.front() : shape)) {
      return &row;
    }
  }
  return nullptr;
}

const GameMeasurement* FindGames(const ProblemResults& problem, const std::string& name,
                                 std::size_t size) {
  for (const GameMeasurement& row : problem.interactive->measurements) {
    if (row.size == size && row.name == name && row.failure.empty()) return &row;
  }
  return nullptr;
}

TimeRows TimeSweep(const ProblemResults& problem, const std::string& name, Scope scope) {
  const auto wanted = [&](const Measurement& row) {
    return row.name == name && row.scope == scope && row.shape == problem.shapes.front() &&
           row.failure.empty();
  };
  return RowsWhere(problem.batch->measurements, wanted, kBySize);
}

GameRows GameSweep(const ProblemResults& problem, const std::string& name) {
  const auto wanted = [&](const auto& row) { return row.name == name && row.failure.empty(); };
  return RowsWhere(problem.interactive->measurements, wanted, kBySize);
}

TimeRows RankTimes(const ProblemResults& problem, std::size_t size, Scope scope) {
  const auto wanted = [&](const Measurement& row) {
    return row.size == size && row.scope == scope && row.shape == problem.shapes.front();
  };
  return RowsWhere(problem.batch->measurements, wanted, [](const Measurement& row) {
    return std::pair(!row.failure.empty(), row.timing.median);
  });
}

GameRows RankGames(const ProblemResults& problem, std::size_t size) {
  return RowsWhere(
      problem.interactive->measurements, [&](const auto& row) { return row.size == size; },
      [](const auto& row) { return std::pair(!row.failure.empty(), MeanQueries(row)); });
}

std::vector<std::size_t> MeasuredSizes(const ProblemResults& problem, Scope scope) {
  std::set<std::size_t> sizes;
  if (problem.interactive) {
    for (const GameMeasurement& row : problem.interactive->measurements) sizes.insert(row.size);
  } else {
    for (const Measurement& row : problem.batch->measurements) {
      if (row.scope == scope && row.shape == problem.shapes.front()) sizes.insert(row.size);
    }
  }
  return {sizes.begin(), sizes.end()};
}

Scope MainScope(const ProblemResults& problem) {
  const bool programs =
      problem.folder ||
      (problem.batch &&
       std::ranges::count(problem.batch->measurements, Scope::kProcess, &Measurement::scope) > 0);
  return programs ? Scope::kProcess : Scope::kSolve;
}

bool WasEdited(const ProblemResults& before, const ProblemResults& after, const std::string& name) {
  const auto source_in = [&](const ProblemResults& problem) {
    const auto listed = std::ranges::find(problem.ladder, name, &ListedApproach::name);
    return listed == problem.ladder.end() ? "" : listed->source;
  };
  return !source_in(before).empty() && !source_in(after).empty() &&
         source_in(before) != source_in(after);
}

bool SameKindOfRace(const ProblemResults& one, const ProblemResults& other) {
  return one.batch.has_value() == other.batch.has_value() && one.folder == other.folder &&
         one.on_tests == other.on_tests && MainScope(one) == MainScope(other);
}

const Measurement* StartUpOf(const ProblemResults& problem, const std::string& name) {
  return problem.batch ? InLanguageOf(problem, name, problem.batch->startup, std::nullopt)
                       : nullptr;
}

const Measurement* ReadingOf(const ProblemResults& problem, const std::string& name,
                             std::size_t size) {
  return InLanguageOf(problem, name, problem.batch->reading, size);
}

std::vector<std::string> DropOuts(const ProblemResults& problem, std::size_t size) {
  std::vector<std::string> names;
  if (!problem.folder) return names;
  for (const ListedApproach& listed : problem.ladder) names.push_back(listed.name);
  if (problem.batch) {
    for (const auto* row : RankTimes(problem, size, Scope::kProcess)) std::erase(names, row->name);
  } else {
    for (const auto* row : RankGames(problem, size)) std::erase(names, row->name);
  }
  return names;
}

ProblemResults AtRoundSizes(ProblemResults problem) {
  const std::vector<std::size_t> sizes = MeasuredSizes(problem, MainScope(problem));
  if (sizes.size() <= 4) return problem;
  std::set<std::size_t> kept = {sizes.back()};
  // A short ladder of even steps may have no power of ten.
  if (sizes.back() < 200) kept.insert(sizes[(sizes.size() - 1) / 2]);
  std::set<std::string> wrong;
  const auto keep_if_newly_wrong = [&](const auto& row) {
    if (!row.failure.empty() && wrong.insert(row.name).second) kept.insert(row.size);
  };
  if (problem.interactive)
    std::ranges::for_each(problem.interactive->measurements, keep_if_newly_wrong);
  if (problem.batch) {
    for (const Measurement& row : problem.batch->measurements) {
      keep_if_newly_wrong(row);
      if (row.counts) kept.insert(row.size);
    }
  }
  EraseRows(problem,
            [&](const auto& row) { return !IsPowerOfTen(row.size) && !kept.contains(row.size); });
  return problem;
}

std::string BareName(const Measurement& row) {
  return row.name.substr(0, row.name.size() - row.recipe.suffix.size());
}

int ThreadsOf(const ProblemResults& problem, const std::string& name) {
  if (!problem.batch) return 1;
  const auto row = std::ranges::find(problem.batch->measurements, name, &Measurement::name);
  return row == problem.batch->measurements.end() ? 1 : row->threads;
}

ProblemResults CoreOnly(ProblemResults problem) {
  for (const ListedApproach& listed : problem.ladder) {
    if (!listed.core) EraseRows(problem, [&](const auto& row) { return row.name == listed.name; });
  }
  return problem;
}

bool Tied(const Timing& one, const Timing& other) {
  const auto [faster, slower] = std::minmax(one.median, other.median);
  return (one.low <= other.high && other.low <= one.high) || slower <= faster * kTiedRatio;
}

std::optional<double> FittedExponent(const TimeRows& sweep) {
  std::vector<SizedAmount> points;
  for (const Measurement* row : sweep)
    points.push_back({static_cast<double>(row->size), row->timing.median});
  return GrowthExponent(points);
}

std::optional<std::size_t> Overtakes(const ProblemResults& problem, const std::string& name,
                                     const std::string& rival) {
  std::optional<std::size_t> from;
  for (const Measurement* row : TimeSweep(problem, name)) {
    const Measurement* other = FindTime(problem, rival, row->size);
    if (other == nullptr) continue;
    from = row->timing.median < other->timing.median ? std::optional(from.value_or(row->size))
                                                     : std::nullopt;
  }
  return from;
}

const Measurement* Yardstick(const ProblemResults& problem, const TimeRows& ranked) {
  const Measurement* slowest = nullptr;
  for (const Measurement* row : ranked) {
    if (!row->failure.empty()) continue;
    if (row->name == problem.batch->baseline) return row;
    slowest = row;
  }
  return slowest;
}

int WorstOfAll(const GameMeasurement& row) {
  return std::max(WorstSeen(row), row.adversary.value_or(0));
}

std::optional<int> LowerBoundAt(const ProblemResults& problem, std::size_t size) {
  const std::vector<int>& bounds = problem.interactive->lower_bounds;
  if (size == 0 || size > bounds.size()) return std::nullopt;
  return bounds[size - 1];
}

Style StyleOf(const ProblemResults& problem, const std::string& name) {
  std::vector<ListedApproach> order = problem.ladder;
  std::ranges::stable_sort(order, {}, [](const ListedApproach& each) { return !each.core; });
  return StyleAt(std::ranges::find(order, name, &ListedApproach::name) - order.begin());
}

}  // namespace digitlab
