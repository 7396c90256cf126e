#include "plots/tables/speed_targets.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"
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

std::vector<std::string> TargetRow(const ProblemResults& problem, const SpeedTarget& target,
                                   bool markdown) {
  const auto code = [markdown](const std::string& text) {
    return markdown ? MarkdownCode(text) : Printable(text);
  };
  const bool process = target.approach.empty();
  const std::vector<ProcessMeasurement>& processes = problem.batch->processes;
  const int threads = process && !processes.empty() ? processes.front().threads
                                                    : ThreadsOf(problem, target.approach);
  const std::optional<double> ratio = MeasuredRatio(problem, target);
  const std::string size = SizePhrase(problem, target.size);
  const char* bold = markdown ? "**" : "";
  return {(markdown ? MarkdownEscape(problem.name + ", " + size) : Printable(size)) + ": " +
              (process ? "the whole " + code("solve") + " process" : code(target.approach)) +
              ThreadsMark(threads),
          code(target.baseline) + (process ? " with scanf/printf" : ""),
          ratio ? absl::StrFormat("%s%.1f×%s", bold, *ratio, bold) : "needs " + code("--full")};
}

std::string TargetCommand(const ProblemResults& problem, const SpeedTarget& target) {
  if (target.approach.empty()) return "./run bench " + problem.name + " --full";
  return absl::StrFormat("./run compare %s --size %d --approach %s,%s", problem.name, target.size,
                         target.baseline, target.approach);
}

}  // namespace

Table TargetsTable(const std::vector<ProblemResults>& problems) {
  Table table{{{"work"}, {"against"}, {"speed-up", Align::kRight}, {"command"}}};
  for (const ProblemResults& problem : problems) {
    if (!problem.batch) continue;
    for (const SpeedTarget& target : problem.batch->targets) {
      table.rows.push_back(TargetRow(problem, target, /*markdown=*/true));
      table.rows.back().push_back(MarkdownCode(TargetCommand(problem, target)));
    }
  }
  return table;
}

bool MissesATarget(const ProblemResults& problem) {
  const auto missed = [&](const SpeedTarget& target) { return !MeasuredRatio(problem, target); };
  return problem.batch && std::ranges::any_of(problem.batch->targets, missed);
}

std::string TargetsText(const ProblemResults& problem) {
  if (!problem.batch || problem.batch->targets.empty()) return "";
  Table table{{{"work"}, {"against"}, {"speed-up", Align::kRight}}};
  for (const SpeedTarget& target : problem.batch->targets) {
    table.rows.push_back(TargetRow(problem, target, /*markdown=*/false));
  }
  return TerminalTable(table) + "\n";
}

}  // namespace digitlab
