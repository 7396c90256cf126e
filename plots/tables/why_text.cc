#include "plots/tables/why_text.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

std::string WhySentence(const Measurement& slower, const Measurement& faster) {
  const std::string name = Printable(slower.name);
  const std::string rival = Printable(faster.name);
  if (Tied(slower.timing, faster.timing)) return name + " ties with " + rival + ".\n";
  const std::string opening =
      absl::StrFormat("%s is %s than %s.", name, VersusPhrase(slower.timing, faster.timing), rival);
  const CountKind* kind =
      LikeliestCause(*slower.counts, *faster.counts, slower.timing.median - faster.timing.median);
  if (kind == nullptr) {
    return opening +
           " These counts do not say why: look for slow instructions, such as division, or ones "
           "that wait on each other.\n";
  }
  return absl::StrFormat("%s What differs most is its %s: %s against %s.\n", opening, kind->name,
                         WithCommas((*slower.counts).*kind->count),
                         WithCommas((*faster.counts).*kind->count));
}

std::string CountsText(const ProblemResults& problem, const TimeRows& rows) {
  Table table{{{problem.folder ? "program" : "approach"}, {"time", Align::kRight}}};
  for (const CountKind& kind : CountKindsOf(problem))
    table.columns.push_back({kind.name, Align::kRight});
  const auto add = [&](const std::string& name, const Measurement& row) {
    auto& cells = table.rows.emplace_back(std::vector{name, FormatSeconds(row.timing.median)});
    for (const CountKind& kind : CountKindsOf(problem))
      cells.push_back(WithCommas((*row.counts).*kind.count));
  };
  std::string sentences;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    add(Printable(rows[at]->name, 64), *rows[at]);
    if (at > 0) sentences += WhySentence(*rows[at], *rows[at - 1]);
  }
  for (const Measurement& row : problem.batch->reading) {
    if (row.counts && row.size == rows.front()->size) add("(" + ReadingPhrase(row) + ")", row);
  }
  return absl::StrFormat("Why: one solve %s, %s\n\n%s\n%s\n",
                         AtSizePhrase(problem, rows.front()->size),
                         ScopePhrase(rows.front()->scope), TerminalTable(table), sentences);
}

}  // namespace

const CountKind* LikeliestCause(const Counts& slower, const Counts& faster, double gap_seconds) {
  const auto count = [](const Counts& counts, const CountKind& kind) {
    return static_cast<double>(counts.*kind.count);
  };
  const auto extra_cycles = [&](const CountKind& kind) {
    return (count(slower, kind) - count(faster, kind)) * kind.cycles;
  };
  const CountKind& kind = *std::ranges::max_element(kCountKinds, {}, extra_cycles);
  // A difference too small to matter, on a CPU of a few GHz, would be a false lead.
  const bool matters =
      extra_cycles(kind) >= 1e8 * gap_seconds && count(slower, kind) >= 1.2 * count(faster, kind);
  return matters ? &kind : nullptr;
}

TimeRows CountedRows(const ProblemResults& problem, std::size_t size, Scope scope) {
  TimeRows rows = RankTimes(problem, size, scope);
  std::erase_if(rows, [](const Measurement* row) { return !row->counts; });
  return rows;
}

std::string WhyText(const ProblemResults& problem) {
  std::string text;
  for (const Scope scope : {Scope::kSolve, Scope::kText, Scope::kProcess}) {
    for (const std::size_t size : MeasuredSizes(problem, scope)) {
      if (const TimeRows rows = CountedRows(problem, size, scope); !rows.empty())
        text += CountsText(problem, rows);
    }
  }
  return text.empty() ? ""
                      : text + kCountsAreModelled +
                            ".\nA cache miss is a read or write that misses a first-level cache of "
                            "32 kB.\n\n";
}

}  // namespace digitlab
