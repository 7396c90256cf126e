#include "plots/figures/result_figures.h"

#include "plots/analysis.h"
#include "plots/figures/game_figures.h"
#include "plots/figures/time_figures.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

class FigureList {
 public:
  FigureList(const ProblemResults& problem, std::string footer, std::vector<Figure>& figures)
      : problem_(problem), footer_(std::move(footer)), figures_(figures) {}

  // `draw` takes the results, then `arguments`, then a heading.
  void Add(const std::string& name, auto draw, auto... arguments) {
    figures_.push_back(draw(problem_, arguments..., HeadingFor(name)));
  }

  // The core contenders under `name`, and the whole ladder under `name`-all.
  void AddBoth(const std::string& name, auto draw, auto... arguments) {
    figures_.push_back(draw(CoreOnly(problem_), arguments..., HeadingFor(name)));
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

void AddBatchFigures(const ProblemResults& problem, FigureList list) {
  const std::size_t size = problem.statement_size;
  list.AddBoth("ranking", TimeRankingFigure, size, Scope::kSolve);
  list.AddBoth("time", TimeBySizeFigure, Scope::kSolve);
  list.AddBoth("speedup", SpeedUpFigure);
  list.AddBoth("shapes", ShapesFigure);
  list.Add("per-number", TimePerNumberFigure);
  list.Add("memory", MemoryFigure);
  list.Add("io", IoSharesFigure);
  if (!RankTimes(problem, size, Scope::kText).empty()) {
    list.Add("text", TimeRankingFigure, size, Scope::kText);
  }
}

void AddGameFigures(const ProblemResults& problem, FigureList list) {
  const std::size_t size = problem.statement_size;
  list.AddBoth("ranking", GameRankingFigure, size);
  list.AddBoth("queries", MeanQueriesFigure);
  list.AddBoth("worst", WorstQueriesFigure);
  list.AddBoth("distribution", DistributionFigure, size);
  list.AddBoth("bits", BitsLeftFigure, size);
  list.Add("small", SmallGamesFigure);
}

constexpr const char* kQueriesFooter = "Counted in queries, which are the same on every machine";

}  // namespace

std::vector<Figure> ResultFigures(const Results& results) {
  const std::string effort = "; " + EffortPhrase(results.effort);
  std::vector<Figure> figures;
  for (const ProblemResults& problem : results.problems) {
    if (problem.batch) {
      AddBatchFigures(problem, {problem, MachinePhrase(results.machine) + effort, figures});
    } else {
      AddGameFigures(problem, {problem, kQueriesFooter + effort, figures});
    }
  }
  return figures;
}

std::vector<Figure> ComparisonFigures(const ProblemResults& problem, const Machine& machine) {
  std::vector<Figure> figures;
  if (problem.interactive) {
    FigureList list(problem, kQueriesFooter, figures);
    const std::vector<std::size_t> sizes = MeasuredSizes(problem);
    if (!sizes.empty()) list.Add("compare", GameRankingFigure, sizes.back());
    if (sizes.size() > 1) list.Add("compare-growth", MeanQueriesFigure);
    return figures;
  }
  FigureList list(problem, MachinePhrase(machine) + "; input: " + problem.shapes.front(), figures);
  for (const auto& [scope, name] : {std::pair<Scope, std::string>{Scope::kSolve, "compare"},
                                    {Scope::kText, "compare-text"},
                                    {Scope::kProcess, "compare-programs"}}) {
    const std::vector<std::size_t> sizes = MeasuredSizes(problem, scope);
    if (!sizes.empty()) list.Add(name, TimeRankingFigure, sizes.back(), scope);
    if (sizes.size() > 1) list.Add(name + "-growth", TimeBySizeFigure, scope);
  }
  return figures;
}

}  // namespace digitlab
