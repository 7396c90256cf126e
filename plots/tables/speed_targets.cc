#include "plots/tables/speed_targets.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "plots/analysis.h"
#include "plots/pages/markdown.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

std::optional<double> MeasuredRatio(const ProblemResults& problem, const SpeedTarget& target) {
  for (const ProcessMeasurement& row : problem.batch->processes) {
    if (target.approach.empty() && row.size == target.size) {
      return row.baseline.median / row.solve.median;
    }
  }
  for (const Scope scope : {Scope::kSolve, Scope::kText}) {
    const Measurement* own = FindTime(problem, target.approach, target.size, scope);
    const Measurement* base = FindTime(problem, target.baseline, target.size, scope);
    if (own != nullptr && base != nullptr) return base->timing.median / own->timing.median;
  }
  return std::nullopt;
}

std::vector<std::string> TargetRow(const ProblemResults& problem, const SpeedTarget& target) {
  const bool process = target.approach.empty();
  const std::vector<ProcessMeasurement>& processes = problem.batch->processes;
  const int threads = process && !processes.empty() ? processes.front().threads
                                                    : ThreadsOf(problem, target.approach);
  const std::optional<double> ratio = MeasuredRatio(problem, target);
  return {MarkdownEscape(problem.name + ", " + SizePhrase(problem, target.size)) + ": " +
              (process ? "the whole `solve` process" : MarkdownCode(target.approach)) +
              ThreadsMark(threads),
          MarkdownCode(target.baseline) + (process ? " with scanf/printf" : ""),
          ratio ? absl::StrFormat("**%.1f×**", *ratio) : "needs `--full`",
          MarkdownCode(process ? "./run bench " + problem.name + " --full"
                               : absl::StrFormat("./run compare %s --size %d --approach %s,%s",
                                                 problem.name, target.size, target.baseline,
                                                 target.approach))};
}

}  // namespace

Table TargetsTable(const std::vector<ProblemResults>& problems) {
  Table table{{{"work"}, {"against"}, {"speed-up", Align::kRight}, {"command"}}};
  for (const ProblemResults& problem : problems) {
    if (!problem.batch) continue;
    for (const SpeedTarget& target : problem.batch->targets) {
      table.rows.push_back(TargetRow(problem, target));
    }
  }
  return table;
}

std::string TargetsText(const ProblemResults& problem) {
  Table table = TargetsTable({problem});
  if (table.rows.empty()) return "";
  table.columns.pop_back();
  for (std::vector<std::string>& row : table.rows) {
    for (std::string& cell : row) {
      absl::StrReplaceAll({{"`", ""}, {"**", ""}, {problem.name + ", ", ""}}, &cell);
    }
  }
  return TerminalTable(table) + "\n";
}

}  // namespace digitlab
