#include "plots/figures/pooled_figures.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/charts/row_chart.h"
#include "plots/figures/time_figures.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

// One run's figure for one approach, if it has one.
using PooledValue =
    std::function<std::optional<Dot>(const ProblemResults& run, const std::string& name)>;

// The problem as the first run describes it, with the approaches of every run.
struct Pool {
  ProblemResults problem;
  std::vector<std::pair<const NamedRun*, const ProblemResults*>> members;
};

// A comparison has only the sizes that were asked for, and a folder with no subtasks is tested only
// as far as the machine allows.
std::size_t SizeToPool(const Pool& pool) {
  std::size_t limit = pool.problem.statement_size;
  std::map<std::size_t, int> runs_at;
  for (const auto& [run, problem] : pool.members) {
    if (problem->folder) limit = std::min(limit, problem->statement_size);
    for (const std::size_t size : MeasuredSizes(*problem, MainScope(*problem))) ++runs_at[size];
  }
  const auto merit = [&](const auto& each) {
    return std::tuple(each.second, each.first == limit, each.first);
  };
  return runs_at.empty() ? limit : std::ranges::max_element(runs_at, {}, merit)->first;
}

std::vector<Pool> GatherPools(const std::vector<NamedRun>& runs) {
  std::vector<Pool> pools;
  for (const NamedRun& run : runs) {
    for (const ProblemResults& problem : run.results.problems) {
      auto pool =
          std::ranges::find(pools, problem.name, [](Pool& each) { return each.problem.name; });
      if (pool == pools.end()) pool = pools.insert(pool, {problem});
      if (!SameKindOfRace(problem, pool->problem)) continue;
      pool->members.emplace_back(&run, &problem);
      std::vector<ListedApproach>& known = pool->problem.ladder;
      for (const ListedApproach& listed : problem.ladder) {
        if (std::ranges::count(known, listed.name, &ListedApproach::name) == 0) {
          known.push_back(listed);
        }
      }
    }
  }
  for (Pool& pool : pools) pool.problem.statement_size = SizeToPool(pool);
  return pools;
}

// What most needs saying of a run, beside its CPU.
std::string Caveat(const Pool& pool, const Results& results, const ProblemResults& problem) {
  if (problem.shapes.front() != pool.problem.shapes.front())
    return "input: " + problem.shapes.front();
  if (!results.machine.optimised) return "not optimised";
  if (results.effort == Effort::kSmoke) return "a smoke run";
  const bool one_compiler = std::ranges::all_of(pool.members, [&](const auto& member) {
    return member.first->results.machine.compiler == results.machine.compiler;
  });
  return results.machine.vectors + (one_compiler ? "" : ", " + results.machine.compiler);
}

Figure PooledFigure(const Pool& pool, RowChart chart, const PooledValue& value) {
  chart.heading.footer = Counted(pool.members.size(), "run");
  const auto lacks_one = [&](const auto& member) {
    return !DropOuts(*member.second, pool.problem.statement_size).empty();
  };
  if (std::ranges::any_of(pool.members, lacks_one)) chart.heading.subtitle += kDropOutsAreMissing;
  for (const auto& [run, problem] : pool.members) {
    chart.rows.push_back(
        {run->name, run->results.machine.cpu, "", Caveat(pool, run->results, *problem)});
  }
  for (const ListedApproach& listed : pool.problem.ladder) {
    const Style style = StyleOf(pool.problem, listed.name);
    std::set<int> threads;
    for (std::size_t at = 0; at < pool.members.size(); ++at) {
      std::optional<Dot> dot = value(*pool.members[at].second, listed.name);
      if (!dot) continue;
      dot->style = style;
      chart.rows[at].dots.push_back(*dot);
      threads.insert(ThreadsOf(*pool.members[at].second, listed.name));
    }
    if (threads.empty()) continue;
    const std::string mark =
        threads.size() == 1
            ? ThreadsMark(*threads.begin())
            : absl::StrFormat(" (%d to %d threads)", *threads.begin(), *threads.rbegin());
    chart.key.push_back({listed.name + mark, style});
  }
  chart.stagger = true;
  return MakeFigure(std::move(chart));
}

void AddPooledTimes(const Pool& pool, const std::string& title, std::vector<Figure>& figures) {
  const std::size_t size = pool.problem.statement_size;
  const std::string& baseline = pool.problem.batch->baseline;
  const auto time = [&](const ProblemResults& run, const std::string& name) -> std::optional<Dot> {
    const Measurement* row = FindTime(run, name, size, MainScope(run));
    if (row == nullptr) return std::nullopt;
    return Dot{row->timing.median, {}, row->timing.low, row->timing.high};
  };
  const auto speed_up = [&](const ProblemResults& run,
                            const std::string& name) -> std::optional<Dot> {
    const auto own = time(run, name);
    const auto base = time(run, baseline);
    if (!own || !base) return std::nullopt;
    return Dot{base->value / own->value, {}, base->value / own->high, base->value / own->low};
  };
  figures.push_back(PooledFigure(pool,
                                 {{pool.problem.name + "-pooled", title + ": time, run by run",
                                   "Further left is faster. Is the order the same in every row?"},
                                  {TimeAxisLabel(pool.problem), Unit::kSeconds, true}},
                                 time));
  const auto has_baseline = [&](const auto& member) {
    return time(*member.second, baseline).has_value();
  };
  if (std::ranges::none_of(pool.members, has_baseline)) return;
  figures.push_back(
      PooledFigure(pool,
                   {{pool.problem.name + "-pooled-speedup", title + ": speed-up, run by run",
                     "Further right is faster. Each ratio is taken within its own run."},
                    {"times as fast as " + baseline, Unit::kRatio, true}},
                   speed_up));
}

Figure PooledQueries(const Pool& pool, const std::string& title) {
  const auto mean = [&](const ProblemResults& run, const std::string& name) -> std::optional<Dot> {
    const GameMeasurement* row = FindGames(run, name, pool.problem.statement_size);
    if (row == nullptr) return std::nullopt;
    return Dot{MeanQueries(*row)};
  };
  return PooledFigure(pool,
                      {{pool.problem.name + "-pooled", title + ": queries, run by run",
                        "Further left is better. Queries depend on the secrets, not the machine."},
                       {"mean queries", Unit::kCount, true}},
                      mean);
}

}  // namespace

std::vector<Figure> PooledFigures(const std::vector<NamedRun>& runs) {
  std::vector<Figure> figures;
  for (const Pool& pool : GatherPools(runs)) {
    const ProblemResults& problem = pool.problem;
    const std::string title = problem.name + " " + AtSizePhrase(problem, problem.statement_size);
    if (problem.batch) {
      AddPooledTimes(pool, title, figures);
    } else {
      figures.push_back(PooledQueries(pool, title));
    }
  }
  return figures;
}

}  // namespace digitlab
