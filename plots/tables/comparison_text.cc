#include "plots/tables/comparison_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "absl/strings/str_format.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/phrases.h"
#include "plots/tables/ranking.h"
#include "plots/tables/recipe_text.h"
#include "plots/tables/why_text.h"

namespace digitlab {
namespace {

constexpr std::size_t kLongestName = 64;  // A file's, with a recipe.

constexpr const char* kAboutOverheads =
    "Times are CPU time from start to exit. In brackets are a program that does nothing, and one\n"
    "that only reads the input in the usual way: a program's own way may be quicker or slower.\n\n";

// It goes in a table's last column, where its colour codes upset no alignment.
std::string TerminalBar(double share, int width, const Style& style, bool colour) {
  constexpr std::array kEighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = std::max<std::size_t>(std::lround(share * width * 8), 1);
  std::string bar;
  for (std::size_t at = 0; at < eighths / 8; ++at) bar += "█";
  bar += kEighths.at(eighths % 8);
  if (!colour) return bar;
  const auto rgb = std::stoul(style.colour.substr(1), nullptr, 16);
  const std::array channels = {rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U};
  // Black would vanish on a dark terminal, so it takes the text's own colour.
  if (std::ranges::max(channels) < 64) return bar;
  return absl::StrFormat("\033[38;2;%d;%d;%dm%s\033[0m", channels[0], channels[1], channels[2],
                         bar);
}

// `headings` are those of the names and of the cells.
std::string RankingText(const ProblemResults& problem, const std::vector<std::string>& headings,
                        const std::vector<RankedRow>& rows, int bar_width, bool colour) {
  const bool places =
      std::ranges::any_of(rows, [](const RankedRow& row) { return !row.place.empty(); });
  Table table;
  for (const std::string& heading : headings)
    table.columns.push_back({heading, table.columns.empty() ? Align::kLeft : Align::kRight});
  table.columns.emplace_back();
  if (places) table.columns.emplace(table.columns.begin());
  for (const RankedRow& row : rows) {
    auto& cells = table.rows.emplace_back(row.cells);
    cells.insert(cells.begin(), Printable(row.name, kLongestName) + ThreadsMark(problem, row.name));
    if (places) cells.insert(cells.begin(), row.place);
    const double share = row.amount / std::ranges::max(rows, {}, &RankedRow::amount).amount;
    if (row.amount > 0)
      cells.push_back(TerminalBar(share, bar_width, StyleOf(problem, row.name), colour));
  }
  return TerminalTable(table);
}

std::string TimeRanking(const ProblemResults& problem, std::size_t size, Scope scope, bool colour) {
  const Measurement* yardstick = Yardstick(problem, RankTimes(problem, size, scope));
  std::vector<RankedRow> rows = TimeRankingRows(problem, size, scope);
  for (const RankedRow& row : OverheadRows(problem, size)) rows.push_back(row);
  const std::string table = RankingText(
      problem,
      {scope == Scope::kProcess ? "program" : "approach", "time", "spread",
       yardstick != nullptr
           ? "vs " + Printable(yardstick->name, yardstick->recipe.suffix.empty() ? 16 : 32)
           : ""},
      rows, 22, colour);
  std::string how = scope == Scope::kText ? " (parse, solve and print)" : "";
  if (problem.on_tests && size > 1) how = ", in total";
  return absl::StrFormat("%s, %s, %s: %s%s\n\n%s\n", problem.name, SizePhrase(problem, size),
                         Printable(problem.shapes.front()), ScopePhrase(scope), how, table);
}

// `value` gives an approach's figure at a size, or zero if it has none.
std::string GrowthTable(const ProblemResults& problem, const std::vector<std::size_t>& sizes,
                        const std::string& what, auto value) {
  if (sizes.size() < 2) return "";
  Table table{{{""}}, {{problem.size_name + " itself"}}};
  const auto growth = [](double before, double after) {
    return before > 0 && after > 0 ? FormatRatio(after / before) : kNoValue;
  };
  for (std::size_t at = 1; at < sizes.size(); ++at) {
    table.columns.push_back(
        {WithCommas(sizes[at - 1]) + " → " + WithCommas(sizes[at]), Align::kRight});
    table.rows[0].push_back(
        growth(static_cast<double>(sizes[at - 1]), static_cast<double>(sizes[at])));
  }
  for (const ListedApproach& listed : problem.ladder) {
    const auto at_size = [&](std::size_t size) { return value(listed.name, size); };
    if (std::ranges::none_of(sizes, [&](std::size_t size) { return at_size(size) > 0; })) continue;
    auto& cells = table.rows.emplace_back(
        1, Printable(listed.name, kLongestName) + ThreadsMark(problem, listed.name));
    for (std::size_t at = 1; at < sizes.size(); ++at) {
      cells.push_back(growth(at_size(sizes[at - 1]), at_size(sizes[at])));
    }
  }
  return "Growth in " + what + ", from each size to the next\n\n" + TerminalTable(table) + "\n";
}

// Zero where the noise of start-up would be most of what is left.
double TimeAfterStartUp(const ProblemResults& problem, const Measurement* row) {
  if (row == nullptr) return 0;
  const Measurement* startup = StartUpOf(problem, row->name);
  const double fixed = startup != nullptr ? startup->timing.median : 0;
  return row->timing.median > 1.5 * fixed ? row->timing.median - fixed : 0;
}

std::string BatchComparison(const ProblemResults& problem, bool colour) {
  std::string text;
  for (const Scope scope : {Scope::kSolve, Scope::kText, Scope::kProcess}) {
    const std::vector<std::size_t> sizes = MeasuredSizes(problem, scope);
    for (const std::size_t size : sizes) text += TimeRanking(problem, size, scope, colour);
    if (!sizes.empty() && !problem.batch->startup.empty()) text += kAboutOverheads;
    text +=
        GrowthTable(problem, sizes,
                    problem.folder ? "time after start-up" : "time (" + ScopePhrase(scope) + ")",
                    [&](const std::string& name, std::size_t size) {
                      return TimeAfterStartUp(problem, FindTime(problem, name, size, scope));
                    });
  }
  return text;
}

std::string GameRanking(const ProblemResults& problem, std::size_t size, bool colour) {
  if (problem.folder) {
    return absl::StrFormat("%s, %s, %s: queries\n\n%s\n", problem.name, SizePhrase(problem, size),
                           Printable(problem.shapes.front()),
                           RankingText(problem, {"program", "mean", "worst seen", "games"},
                                       GameRankingRows(problem, size), 22, colour));
  }
  const GameResults& games = *problem.interactive;
  const std::string table = RankingText(
      problem, {"strategy", "mean", "worst seen", "adversary", "proved", "points", "games"},
      GameRankingRows(problem, size, "/" + std::to_string(games.max_points)), 12, colour);
  const auto bound = LowerBoundAt(problem, size);
  return absl::StrFormat("%s, %s, %s: queries (limit %d%s)\n\n%s\n", problem.name,
                         SizePhrase(problem, size), Printable(problem.shapes.front()),
                         games.query_limit, bound ? ", lower bound " + CountPhrase(bound) : "",
                         table);
}

std::string GameComparison(const ProblemResults& problem, bool colour) {
  std::string text;
  const std::vector<std::size_t> sizes = MeasuredSizes(problem);
  for (const std::size_t size : sizes) text += GameRanking(problem, size, colour);
  return text + GrowthTable(problem, sizes, "mean queries",
                            [&](const std::string& name, std::size_t size) {
                              const GameMeasurement* row = FindGames(problem, name, size);
                              return row != nullptr ? MeanQueries(*row) : 0;
                            });
}

std::string Failures(const ProblemResults& problem, const auto& rows) {
  std::string text;
  std::set<std::pair<std::string, std::string>> told;
  for (const auto& row : rows) {
    if (row.failure.empty() || !told.emplace(row.name, row.failure).second) continue;
    // A folder's failure names its own input.
    const std::string where = problem.folder ? "" : " " + AtSizePhrase(problem, row.size);
    text += absl::StrFormat("%s is wrong%s: %s\n", Printable(row.name), where,
                            Printable(row.failure, 800));
  }
  return text;
}

}  // namespace

std::string ComparisonText(const ProblemResults& problem, bool colour) {
  return problem.batch ? BatchComparison(problem, colour) + RecipeText(problem) + WhyText(problem) +
                             Failures(problem, problem.batch->measurements)
                       : GameComparison(problem, colour) +
                             Failures(problem, problem.interactive->measurements);
}

}  // namespace digitlab
