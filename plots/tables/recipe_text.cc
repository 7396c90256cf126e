#include "plots/tables/recipe_text.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

// Each recipe's suffix, in the order in which they were asked for.
std::vector<std::string> SuffixesOf(const std::vector<Measurement>& rows) {
  std::vector<std::string> suffixes;
  for (const Measurement& row : rows) {
    if (!row.recipe.IsUsual() && std::ranges::count(suffixes, row.recipe.suffix) == 0)
      suffixes.push_back(row.recipe.suffix);
  }
  return suffixes;
}

}  // namespace

std::string RecipeText(const ProblemResults& problem) {
  const std::vector<Measurement>& rows = problem.batch->measurements;
  const std::vector<std::string> suffixes = SuffixesOf(rows);
  if (suffixes.empty() || !problem.built_by) return "";
  std::string built_by = absl::StrFormat("Built by %s, with %s.\n\n", problem.built_by->compiler,
                                         problem.built_by->flags);
  if (suffixes.size() == 1) return built_by;

  Table table{{{""}, {problem.on_tests ? "tests" : problem.size_name, Align::kRight}}};
  for (const std::string& suffix : suffixes)
    table.columns.push_back({suffix.empty() ? "as usual" : suffix.substr(1), Align::kRight});
  for (const Measurement& first : rows) {
    if (first.recipe.IsUsual() || first.recipe.suffix != suffixes.front() || !first.failure.empty())
      continue;
    const std::string name = BareName(first);
    auto& cells = table.rows.emplace_back(std::vector{Printable(name, 44), WithCommas(first.size),
                                                      FormatSeconds(first.timing.median)});
    for (std::size_t at = 1; at < suffixes.size(); ++at) {
      const Measurement* other = FindTime(problem, name + suffixes[at], first.size, first.scope);
      cells.push_back(other == nullptr ? kNoValue : VersusPhrase(other->timing, first.timing));
    }
  }
  return "What the way of building changes\n\n" + TerminalTable(table) + "\n" + built_by;
}

}  // namespace digitlab
