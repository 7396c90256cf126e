#include "plots/figures/result_figures.h"

#include <algorithm>

#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/figures/game_figures.h"
#include "plots/figures/overheads.h"
#include "plots/figures/question_figures.h"
#include "plots/figures/time_figures.h"
#include "plots/growth.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

class FigureList {
 public:
  FigureList(const ProblemResults& problem, std::string footer, std::vector<Figure>& figures)
      : problem_(problem), footer_(std::move(footer)), figures_(figures) {}

  // `draw` takes the results, then `arguments`, then a heading. It may find nothing to draw.
  void Add(const std::string& name, auto draw, auto... arguments) {
    std::optional<Figure> figure = draw(problem_, arguments..., HeadingFor(name));
    if (figure) figures_.push_back(*std::move(figure));
  }

  // The core approaches under `name`, and the whole ladder under `name`-all.
  void AddBoth(const std::string& name, auto draw, auto... arguments) {
    const ProblemResults core = CoreOnly(problem_);
    figures_.push_back(
        draw(MeasuredSizes(core).empty() ? problem_ : core, arguments..., HeadingFor(name)));
    Add(name + "-all", draw, arguments...);
  }

 private:
  Heading HeadingFor(const std::string& name) const {
    return {.name = problem_.name + "-" + name, .footer = footer_};
  }

  const ProblemResults& problem_;
  std::string footer_;
  std::vector<Figure>& figures_;
};

bool HasOtherShapes(const ProblemResults& problem) {
  return std::ranges::any_of(problem.batch->measurements, [&](const Measurement& row) {
    return row.shape != problem.shapes.front();
  });
}

// A filter may have left Google Benchmark any few cases, and a figure needs something to show.
void AddBatchFigures(const ProblemResults& problem, FigureList list) {
  const auto ranked_size = [&](const std::vector<std::size_t>& sizes) {
    return std::ranges::count(sizes, problem.statement_size) > 0 ? problem.statement_size
                                                                 : sizes.back();
  };
  const std::vector<std::size_t> sizes = MeasuredSizes(problem);
  if (!sizes.empty()) list.AddBoth("ranking", TimeRankingFigure, ranked_size(sizes), Scope::kSolve);
  if (sizes.size() > 1) list.AddBoth("time", TimeBySizeFigure, Scope::kSolve);
  if (MeasuredSizes(CoreOnly(problem)).size() > 1) list.Add("costs", CostsFigure);
  if (TimeSweep(problem, problem.batch->baseline).size() > 1)
    list.AddBoth("speedup", SpeedUpFigure);
  if (HasOtherShapes(problem)) list.AddBoth("shapes", ShapesFigure);
  if (sizes.size() > 1) list.Add("per-number", TimePerNumberFigure);
  if (!RankTimes(problem, problem.statement_size).empty()) list.Add("memory", MemoryFigure);
  if (!problem.batch->scaling.empty()) list.Add("threads", ThreadsFigure);
  if (!problem.batch->io.empty()) list.Add("io", IoSharesFigure);
  if (const auto text_sizes = MeasuredSizes(problem, Scope::kText); !text_sizes.empty()) {
    list.Add("text", TimeRankingFigure, ranked_size(text_sizes), Scope::kText);
  }
}

void AddGameFigures(const ProblemResults& problem, FigureList list) {
  const std::vector<std::size_t> sizes = MeasuredSizes(problem);
  if (sizes.empty()) return;
  list.AddBoth("ranking", GameRankingFigure, sizes.back());
  if (sizes.size() > 1) list.AddBoth("queries", MeanQueriesFigure);
  if (sizes.size() > 1) list.AddBoth("worst", WorstQueriesFigure);
  if (problem.interactive->measurements.front().summary) return;
  list.AddBoth("distribution", DistributionFigure, sizes.back());
  list.AddBoth("bits", BitsLeftFigure, sizes.back());
  list.Add("small", SmallGamesFigure);
}

// A comparison names every approach that was right, even one that stopped short of its size.
// `sweep_of` gives an approach's rows, and `amount_of` words one of them.
void AddShortRuns(const ProblemResults& problem, std::size_t size, auto sweep_of, auto amount_of,
                  RowChart& chart) {
  const std::vector<std::string> out = DropOuts(problem, size);
  for (const ListedApproach& listed : problem.ladder) {
    const auto sweep = sweep_of(listed.name);
    ChartRow row{listed.name + ThreadsMark(problem, listed.name), "", kNoValue};
    const bool is_short = !sweep.empty() && sweep.back()->size < size;
    if (std::ranges::count(out, listed.name) > 0) {
      row.value = kDroppedOutPhrase;
      if (is_short)
        row.note = amount_of(*sweep.back()) + " " + AtSizePhrase(problem, sweep.back()->size);
    } else if (is_short) {
      row.sublabel = "measured up to " + SizePhrase(problem, sweep.back()->size);
    } else {
      continue;
    }
    chart.rows.push_back(std::move(row));
  }
}

Figure TimeComparisonFigure(const ProblemResults& problem, std::size_t size, Scope scope,
                            Heading heading) {
  RowChart chart = TimeRankingChart(problem, size, scope, std::move(heading));
  AddShortRuns(
      problem, size, [&](const std::string& name) { return TimeSweep(problem, name, scope); },
      [](const Measurement& row) { return FormatSeconds(row.timing.median); }, chart);
  AddOverheadRows(problem, size, chart);
  return MakeFigure(std::move(chart));
}

Figure GameComparisonFigure(const ProblemResults& problem, std::size_t size, Heading heading) {
  RowChart chart = GameRankingChart(problem, size, std::move(heading));
  AddShortRuns(
      problem, size, [&](const std::string& name) { return GameSweep(problem, name); },
      [](const GameMeasurement& row) { return "mean " + MeanPhrase(row); }, chart);
  return MakeFigure(std::move(chart));
}

void AddFolderFigures(const ProblemResults& problem, FigureList list) {
  const std::vector<std::size_t> sizes = MeasuredSizes(problem, Scope::kProcess);
  if (sizes.empty()) return;
  if (problem.interactive) {
    list.Add("ranking", GameComparisonFigure, sizes.back());
    if (sizes.size() > 1) list.Add("queries", MeanQueriesFigure);
    if (sizes.size() > 1) list.Add("worst", WorstQueriesFigure);
    return;
  }
  list.Add("ranking", TimeComparisonFigure, sizes.back(), Scope::kProcess);
  if (sizes.size() > 1) list.Add("time", TimeBySizeFigure, Scope::kProcess);
  if (HasOtherShapes(problem)) list.Add("shapes", ShapesFigure);
}

void AddBatchComparison(const ProblemResults& problem, FigureList list) {
  for (const auto& [scope, name] :
       {std::pair<Scope, std::string>{Scope::kSolve, "compare"},
        {Scope::kText, "compare-text"},
        {Scope::kProcess, problem.folder ? "compare" : "compare-programs"}}) {
    const std::vector<std::size_t> sizes = MeasuredSizes(problem, scope);
    if (!sizes.empty()) list.Add(name, TimeComparisonFigure, sizes.back(), scope);
    if (sizes.size() > 1) list.Add(name + "-growth", TimeBySizeFigure, scope);
  }
  list.Add("compare-builds", BuildsFigure);
  std::size_t counted = 0;
  for (const Measurement& row : problem.batch->measurements)
    counted = std::max(counted, row.counts ? row.size : 0);
  if (counted > 0) list.Add("compare-why", CountsFigure, counted);
}

void AddGameComparison(const ProblemResults& problem, FigureList list) {
  const std::vector<std::size_t> sizes = MeasuredSizes(problem);
  if (!sizes.empty()) list.Add("compare", GameComparisonFigure, sizes.back());
  if (sizes.size() > 1) list.Add("compare-growth", MeanQueriesFigure);
}

// All that differs between a batch problem's figures and an interactive one's.
struct FigureKind {
  void (*add_results)(const ProblemResults&, FigureList);
  void (*add_comparison)(const ProblemResults&, FigureList);
  std::string footer;
  std::string input;
};

FigureKind FigureKindOf(const ProblemResults& problem, const Machine& machine) {
  if (problem.batch) {
    return {problem.folder ? AddFolderFigures : AddBatchFigures, AddBatchComparison,
            MachinePhrase(machine), "; input: " + problem.shapes.front()};
  }
  return {problem.folder ? AddFolderFigures : AddGameFigures, AddGameComparison,
          "Counted in queries, which are the same on every machine"};
}

}  // namespace

std::vector<Figure> ResultFigures(const Results& results) {
  std::vector<Figure> figures;
  for (const ProblemResults& problem : results.problems) {
    const FigureKind kind = FigureKindOf(problem, results.machine);
    if (!results.comparison) {
      kind.add_results(problem,
                       {problem, kind.footer + "; " + EffortPhrase(results.effort), figures});
      continue;
    }
    FigureList list(problem, kind.footer + kind.input, figures);
    kind.add_comparison(problem, list);
    if (results.predicted_size && !Forecasts(problem).empty())
      list.Add("compare-predict", PredictionFigure, *results.predicted_size);
  }
  return figures;
}

}  // namespace digitlab
