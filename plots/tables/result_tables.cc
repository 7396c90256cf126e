#include <algorithm>
#include <functional>

#include "absl/strings/str_format.h"
#include "common/text/names.h"
#include "common/text/table.h"
#include "plots/analysis.h"
#include "plots/pages/markdown.h"
#include "plots/phrases.h"
#include "plots/tables/ranking.h"
#include "plots/tables/result_lookup.h"
#include "plots/tables/result_text.h"
#include "plots/tables/speed_targets.h"

namespace digitlab {
namespace {

// Every word of a results file may be a stranger's, so it is escaped as it enters a cell.
std::string SizeCell(const ProblemResults& problem, std::size_t size) {
  return MarkdownEscape(SizePhrase(problem, size));
}

std::vector<std::string> ShapeCells(const ProblemResults& problem) {
  std::vector<std::string> cells = problem.shapes;
  for (std::string& cell : cells) cell = MarkdownEscape(cell);
  return cells;
}

// Text in the first column, and figures in the rest.
Table FigureTable(const std::vector<std::string>& headings) {
  Table table;
  for (const std::string& heading : headings) {
    table.columns.push_back({heading, table.columns.empty() ? Align::kLeft : Align::kRight});
  }
  return table;
}

// A row for each approach that has a figure in any column.
Table ApproachGrid(
    const ProblemResults& problem, const std::string& corner, std::vector<std::string> headings,
    const std::function<std::string(const std::string& name, std::size_t column)>& cell) {
  const std::size_t columns = headings.size();
  headings.insert(headings.begin(), corner);
  Table table = FigureTable(headings);
  for (const ListedApproach& listed : problem.ladder) {
    std::vector<std::string> cells = {MarkdownCode(listed.name) +
                                      ThreadsMark(problem, listed.name)};
    for (std::size_t at = 0; at < columns; ++at) cells.push_back(cell(listed.name, at));
    if (std::cmp_less(std::ranges::count(cells, kNoValue), columns)) table.rows.push_back(cells);
  }
  return table;
}

std::string TimeCell(const Measurement* row) {
  return row != nullptr ? FormatSeconds(row->timing.median) : kNoValue;
}

std::vector<std::string> SizeHeadings(const ProblemResults& problem,
                                      const std::vector<std::size_t>& sizes) {
  std::vector<std::string> headings;
  headings.reserve(sizes.size());
  for (const std::size_t size : sizes) {
    headings.push_back(headings.empty() ? SizeCell(problem, size) : WithCommas(size));
  }
  return headings;
}

Table RankingTable(const ProblemResults& problem, const std::vector<std::string>& headings,
                   const std::vector<RankedRow>& rows) {
  Table table = FigureTable(headings);
  for (const RankedRow& row : rows) {
    auto& cells = table.rows.emplace_back(row.cells);
    cells.insert(cells.begin(), MarkdownCode(row.name) + ThreadsMark(problem, row.name));
  }
  return table;
}

Table TimeRankingTable(const ProblemResults& problem, Scope scope) {
  const std::size_t size = problem.statement_size;
  const TimeRows ranked = RankTimes(problem, size, scope);
  const Measurement* yardstick = Yardstick(problem, ranked);
  if (yardstick == nullptr) return {};
  std::vector<RankedRow> rows = TimeRankingRows(problem, size, scope);
  std::vector<std::string> headings = {"approach",
                                       (scope == Scope::kText ? "text to text " : "time ") +
                                           MarkdownEscape(AtSizePhrase(problem, size)),
                                       "spread", "against " + MarkdownCode(yardstick->name)};
  if (scope != Scope::kSolve) {
    Table table = RankingTable(problem, headings, rows);
    for (const RankedRow& row : OverheadRows(problem, size))
      table.rows.push_back({MarkdownEscape(row.name), row.cells.at(0), row.cells.at(1)});
    return table;
  }
  headings.insert(headings.end(), {"memory", "exponent"});
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const auto exponent = FittedExponent(TimeSweep(problem, rows[at].name));
    rows[at].cells.push_back(FormatBytes(static_cast<double>(ranked[at]->peak_bytes)));
    rows[at].cells.push_back(exponent ? ExponentPhrase(*exponent) : kNoValue);
  }
  return RankingTable(problem, headings, rows);
}

Table TimeSizesTable(const ProblemResults& problem) {
  std::vector<std::size_t> sizes = MeasuredSizes(problem);
  std::erase_if(sizes, [](std::size_t size) { return size < 100 || !IsPowerOfTen(size); });
  if (problem.folder) sizes = MeasuredSizes(AtRoundSizes(problem), Scope::kProcess);
  return ApproachGrid(problem, "approach", SizeHeadings(problem, sizes),
                      [&](const std::string& name, std::size_t at) {
                        return TimeCell(FindTime(problem, name, sizes[at], MainScope(problem)));
                      });
}

Table TimeShapesTable(const ProblemResults& problem) {
  return ApproachGrid(problem, SizeCell(problem, problem.statement_size), ShapeCells(problem),
                      [&](const std::string& name, std::size_t at) {
                        return TimeCell(FindTime(problem, name, problem.statement_size,
                                                 MainScope(problem), problem.shapes[at]));
                      });
}

Table IoTable(const ProblemResults& problem) {
  Table table = FigureTable({"I/O at " + SizeCell(problem, problem.statement_size), "parse",
                             "print", "both, for each number"});
  for (const IoMeasurement& row : problem.batch->io) {
    const double both = row.parse.median + row.print.median;
    table.rows.push_back({MarkdownEscape(row.name), FormatSeconds(row.parse.median),
                          FormatSeconds(row.print.median),
                          FormatSeconds(both / static_cast<double>(problem.statement_size))});
  }
  return table;
}

Table ProcessTable(const ProblemResults& problem) {
  Table table = FigureTable({"whole process", "`solve`", "scanf/printf program", "ratio"});
  for (const ProcessMeasurement& row : problem.batch->processes) {
    table.columns[1].heading = "`solve`" + ThreadsMark(row.threads);
    const auto add = [&](const std::string& where, const Timing& solve, const Timing& baseline) {
      table.rows.push_back({SizeCell(problem, row.size) + ", output to " + where,
                            FormatSeconds(solve.median), FormatSeconds(baseline.median),
                            VersusPhrase(solve, baseline)});
    };
    add("a file", row.solve, row.baseline);
    add("`/dev/null`", row.solve_discarding, row.baseline_discarding);
    table.rows.push_back({"growth in time from " + SizeCell(problem, row.size / 10),
                          FormatRatio(row.solve.median / row.solve_tenth.median)});
    table.rows.push_back({"peak memory for each number",
                          absl::StrFormat("%.1f B", static_cast<double>(row.peak_bytes) /
                                                        static_cast<double>(row.size))});
  }
  return table;
}

Table GameRankingTable(const ProblemResults& problem) {
  std::vector<std::string> headings = {SizeCell(problem, problem.statement_size), "mean",
                                       "worst seen", "secrets"};
  if (!problem.folder) headings.insert(headings.end() - 1, {"adversary", "proved bound", "points"});
  return RankingTable(problem, headings, GameRankingRows(problem, problem.statement_size));
}

Table FolderGameSizesTable(const ProblemResults& problem) {
  const std::vector<std::size_t> sizes = MeasuredSizes(AtRoundSizes(problem));
  return ApproachGrid(problem, "mean / worst seen", SizeHeadings(problem, sizes),
                      [&](const std::string& name, std::size_t at) -> std::string {
                        const GameMeasurement* row = FindGames(problem, name, sizes[at]);
                        if (row == nullptr) return kNoValue;
                        return MeanPhrase(*row) + " / " + CountPhrase(WorstSeen(*row));
                      });
}

Table GameSizesTable(const ProblemResults& problem) {
  if (problem.folder) return FolderGameSizesTable(problem);
  std::vector<std::size_t> sizes = MeasuredSizes(problem);
  std::erase_if(sizes, [&](std::size_t size) {
    return size > 5 && size != 20 && size != problem.statement_size;
  });
  Table table =
      ApproachGrid(problem, "worst seen / proved", SizeHeadings(problem, sizes),
                   [&](const std::string& name, std::size_t at) -> std::string {
                     const GameMeasurement* row = FindGames(problem, name, sizes[at]);
                     if (row == nullptr) return kNoValue;
                     return CountPhrase(WorstSeen(*row)) + " / " + CountPhrase(row->proved_bound);
                   });
  auto& bounds = table.rows.emplace_back(1, "lower bound");
  for (const std::size_t size : sizes) bounds.push_back(CountPhrase(LowerBoundAt(problem, size)));
  return table;
}

Table GameShapesTable(const ProblemResults& problem) {
  const std::size_t size = problem.statement_size;
  return ApproachGrid(problem, "longest game " + MarkdownEscape(AtSizePhrase(problem, size)),
                      ShapeCells(problem),
                      [&](const std::string& name, std::size_t at) -> std::string {
                        const GameMeasurement* row = FindGames(problem, name, size);
                        if (row == nullptr) return kNoValue;
                        if (at == 0) return CountPhrase(row->games.rbegin()->first);
                        const auto worst = row->shapes.find(problem.shapes[at]);
                        return worst == row->shapes.end() ? kNoValue : CountPhrase(worst->second);
                      });
}

Table MachineTable(const Results& results) {
  const Machine& machine = results.machine;
  return {{{"CPU"}, {"cores"}, {"vectors"}, {"compiler"}, {"flags"}, {"effort"}},
          {{MarkdownEscape(machine.cpu), std::to_string(machine.cores),
            MarkdownEscape(machine.vectors), MarkdownEscape(machine.compiler),
            (machine.flags.empty() ? kNoValue : MarkdownCode(machine.flags)) +
                (machine.optimised ? "" : " (not optimised)"),
            EffortPhrase(results.effort)}}};
}

struct TableMaker {
  std::string name;
  Table (*make)(const ProblemResults& problem);
};

std::vector<TableMaker> TableMakers(const ProblemResults& problem) {
  using Of = const ProblemResults&;
  if (problem.interactive) {
    return {{"ranking", GameRankingTable}, {"sizes", GameSizesTable}, {"shapes", GameShapesTable}};
  }
  return {{"ranking", [](Of each) { return TimeRankingTable(each, MainScope(each)); }},
          {"text", [](Of each) { return TimeRankingTable(each, Scope::kText); }},
          {"sizes", TimeSizesTable},
          {"shapes", TimeShapesTable},
          {"io", IoTable},
          {"process", ProcessTable},
          {"targets", [](Of each) { return TargetsTable({each}); }}};
}

absl::StatusOr<TableText> TextOfTable(const Table& table, bool needs_full_run) {
  if (table.rows.empty()) return NotMeasured();
  return TableText{MarkdownTable(table), needs_full_run};
}

}  // namespace

absl::StatusOr<TableText> ResultTable(const Results& results, const std::string& name) {
  if (name == "machine") return TableText{MarkdownTable(MachineTable(results))};
  if (name == "targets") {
    return TextOfTable(TargetsTable(results.problems),
                       std::ranges::any_of(results.problems, MissesATarget));
  }
  const std::size_t slash = name.find('/');
  if (slash == std::string::npos) {
    return BadInput("there is no table '" + name + "'; use machine, targets or PROBLEM/TABLE");
  }
  ASSIGN_OR_RETURN(const ProblemResults* problem, MeasuredProblem(results, name.substr(0, slash)));
  const std::vector<TableMaker> makers = TableMakers(*problem);
  ASSIGN_OR_RETURN(const TableMaker* maker, FindNamed(makers, name.substr(slash + 1), "table"));
  return TextOfTable(maker->make(*problem), maker->name == "targets" && MissesATarget(*problem));
}

}  // namespace digitlab
