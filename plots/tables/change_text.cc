#include "plots/tables/change_text.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

constexpr std::size_t kSizesAcross = 8;

std::string RatioCell(const Change& row) {
  return FineRatioPhrase(row.Ratio()) + (row.differs ? "*" : " ");
}

std::string OneSizeTable(const Changes& changes) {
  Table table{{{SizePhrase(changes.problem, changes.rows.front().size)},
               {"A", Align::kRight},
               {"B", Align::kRight},
               {"B / A ", Align::kRight}}};
  for (const Change& row : changes.rows) {
    table.rows.push_back({Printable(row.name, 64), AmountPhrase(changes, row.before),
                          AmountPhrase(changes, row.after), RatioCell(row)});
  }
  return TerminalTable(table) + "\n";
}

std::string RatioTable(const Changes& changes, std::span<const std::size_t> sizes) {
  Table table{{{"B / A at " + changes.problem.size_name + " ="}}};
  for (const std::size_t size : sizes)
    table.columns.push_back({WithCommas(size) + " ", Align::kRight});
  for (const std::vector<Change>& rows : ByApproach(changes)) {
    if (std::ranges::find_first_of(rows, sizes, {}, &Change::size) == rows.end()) continue;
    auto& cells = table.rows.emplace_back(1, Printable(rows.front().name, 64));
    for (const std::size_t size : sizes) {
      const auto row = std::ranges::find(rows, size, &Change::size);
      cells.push_back(row == rows.end() ? "" : RatioCell(*row));
    }
  }
  return TerminalTable(table) + "\n";
}

std::string RatioTables(const Changes& changes) {
  std::set<std::size_t> different;
  for (const Change& row : changes.rows) different.insert(row.size);
  if (different.size() == 1) return OneSizeTable(changes);
  const std::vector<std::size_t> sizes(different.begin(), different.end());
  std::string text;
  for (std::size_t at = 0; at < sizes.size(); at += kSizesAcross)
    text += RatioTable(changes,
                       std::span(sizes).subspan(at, std::min(kSizesAcross, sizes.size() - at)));
  return text;
}

double Factor(const Change& row) { return std::max(row.Ratio(), 1 / row.Ratio()); }

// For those of the rows that differ in one direction.
std::string OneWayPhrase(const Changes& changes, const std::vector<Change>& rows, bool worse) {
  std::vector<Change> moved = rows;
  std::erase_if(moved,
                [&](const Change& row) { return !row.differs || (row.Ratio() > 1) != worse; });
  if (moved.empty()) return "";
  std::string where = absl::StrFormat(" at %d of %d sizes", moved.size(), rows.size());
  if (moved.size() == 1) where = " " + AtSizePhrase(changes.problem, moved.front().size);
  if (moved.size() == rows.size()) where = rows.size() == 1 ? "" : " at every size";
  const auto [least, most] = std::ranges::minmax(moved, {}, Factor);
  const std::string how_much = Factor(most) < 1.1 * Factor(least)
                                   ? FineRatioPhrase(std::sqrt(Factor(least) * Factor(most)))
                                   : FormatRatio(Factor(least)) + "–" + FormatRatio(Factor(most));
  const char* way = worse ? " slower" : " faster";
  if (changes.problem.interactive) way = worse ? " more queries" : " fewer queries";
  return how_much + way + where;
}

}  // namespace

std::string AmountPhrase(const Changes& changes, const Amount& amount) {
  return changes.problem.batch ? FormatSeconds(amount.middle)
                               : absl::StrFormat("%.1f", amount.middle);
}

std::string ChangePhrase(const Changes& changes, const std::vector<Change>& rows) {
  std::vector<std::string> ways = {OneWayPhrase(changes, rows, true),
                                   OneWayPhrase(changes, rows, false)};
  std::erase(ways, "");
  return ways.empty() ? "no clear change" : absl::StrJoin(ways, ", and ");
}

std::string ChangeText(const Changes& changes) {
  const ProblemResults& problem = changes.problem;
  std::string text = absl::StrFormat(
      "%s: %s\n  A is %s\n  B is %s\n%s\n", problem.name,
      problem.batch ? "time, " + ScopePhrase(changes.scope) : "mean queries", changes.before,
      changes.after, changes.both.empty() ? "" : "  Both: " + changes.both + "\n");
  std::string changed;
  for (const std::vector<Change>& rows : ByApproach(changes)) {
    if (std::ranges::any_of(rows, &Change::differs))
      absl::StrAppend(&changed, "* ", Printable(rows.front().name), ": ",
                      ChangePhrase(changes, rows), " in B.\n");
  }
  if (!changes.rows.empty()) {
    text += RatioTables(changes) + changed;
    text += changed.empty() ? "None of these ratios is beyond the noise"
                            : "Only the starred ratios are beyond the noise";
    const RatioRange noise = NarrowestNoise(changes).begin()->second;
    if (problem.batch)
      text += ", which spans at least " + FineRatioPhrase(noise.least) + " to " +
              FineRatioPhrase(noise.most);
    text += ".\n";
  }
  for (const std::string& note : changes.notes) text += note + "\n";
  return text + "\n";
}

}  // namespace digitlab
