// The regions that come from a benchmark run.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "common/text/names.h"
#include "plots/pages/fill_kinds.h"
#include "plots/phrases.h"
#include "plots/tables/result_text.h"

namespace digitlab {
namespace {

// Whether the name of a value, table or figure belongs to a problem that this run left out.
bool LeftOut(const Subject& subject, const std::string& name) {
  const auto owns = [&name](const auto& problem) {
    return name.starts_with(problem.name + "/") || name.starts_with(problem.name + "-");
  };
  return subject.results.problems.empty() || (std::ranges::any_of(subject.problems, owns) &&
                                              std::ranges::none_of(subject.results.problems, owns));
}

// Whether a value names an approach of the catalog that the run did not have, as an older one may
// not.
bool LacksApproach(const Subject& subject, const std::string& name) {
  const std::vector<std::string> words = absl::StrSplit(name, absl::ByAnyChar("/@:"));
  const auto problem = FindNamed(subject.problems, words[0], "problem");
  const auto measured = FindNamed(subject.results.problems, words[0], "problem");
  return problem.ok() && measured.ok() && std::ranges::any_of(words, [&](const std::string& word) {
           return FindNamed((*problem)->approaches, word, "approach").ok() &&
                  !FindNamed((*measured)->ladder, word, "approach").ok();
         });
}

std::string LeaveGap(const FillRequest& request) {
  request.gaps.not_measured = true;
  return kNotMeasured;
}

// A quick run stops short of the largest sizes, which the committed pages quote.
Filled GapOrFault(const FillRequest& request, const absl::Status& status) {
  if (!absl::IsNotFound(status)) return status;
  request.gaps.needs_full_run = true;
  return "*(needs `--full`)*";
}

}  // namespace

Filled FillValue(const FillRequest& request) {
  const std::string& name = request.arguments.words[0];
  if (LeftOut(request.subject, name) || LacksApproach(request.subject, name))
    return LeaveGap(request);
  const Filled value = ResultValue(request.subject.results, name);
  return value.ok() ? MarkdownEscape(*value) : GapOrFault(request, value.status());
}

Filled FillTable(const FillRequest& request) {
  const std::string& name = request.arguments.words[0];
  if (LeftOut(request.subject, name)) return LeaveGap(request);
  const absl::StatusOr<TableText> table = ResultTable(request.subject.results, name);
  if (!table.ok()) return GapOrFault(request, table.status());
  if (table->needs_full_run) request.gaps.needs_full_run = true;
  return table->markdown;
}

Filled FillFigure(const FillRequest& request) {
  const std::string& name = request.arguments.words[0];
  const auto& figures = request.subject.figures;
  if (const auto found = figures.find(name); found != figures.end()) {
    const std::string file = RelativeLink(request.path, "figures/" + name + ".svg");
    return Link{true, MarkdownEscape(found->second), file, ""}.Markdown();
  }
  if (request.edition != Edition::kRepository || LeftOut(request.subject, name)) {
    return LeaveGap(request);
  }
  std::string valid;
  for (const auto& [other, title] : figures) valid += " " + other;
  return BadInput("there is no figure '" + name + "'; choose from" + valid);
}

Filled FillMachine(const FillRequest& request) {
  const Results& results = request.subject.results;
  if (results.problems.empty()) return LeaveGap(request);
  return "Measured in " + EffortPhrase(results.effort) + " on " +
         MarkdownEscape(MachinePhrase(results.machine)) + ".";
}

Filled FillProblems(const FillRequest& request) {
  std::string text;
  for (const Problem& problem : request.subject.problems) {
    const std::string page = RelativeLink(request.path, problem.name + "/index.md");
    absl::StrAppend(&text, "- **[", problem.name, "](", page, ").** ", SummarySentence(problem),
                    "\n");
  }
  return text;
}

}  // namespace digitlab
