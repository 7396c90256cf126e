#include "bench/task/statement.h"

#include "absl/strings/str_format.h"
#include "bench/export/export.h"
#include "common/io/number_writer.h"
#include "common/subtasks.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// For a problem that has written no statement of its own.
std::string StatementFromCatalog(const Problem& problem) {
  std::string text = absl::StrFormat("# %s\n\n%s\n\nThe input starts with %s, from %s to %s.",
                                     problem.name, problem.summary, problem.size_name,
                                     WithCommas(problem.min_size), WithCommas(problem.max_size));
  if (problem.batch) {
    absl::StrAppendFormat(&text, " That many numbers follow, each of %d to %d digits.",
                          problem.batch->statement.min_digits, problem.batch->statement.max_digits);
  }
  return text + "\n";
}

}  // namespace

std::string Statement(const Problem& problem, std::optional<std::size_t> size) {
  std::string text = ProblemAsset(problem, "statement.md").value_or(StatementFromCatalog(problem));
  for (std::size_t at = 0; problem.batch && at < problem.samples.size(); ++at) {
    const Sample& sample = problem.samples[at];
    absl::StrAppendFormat(&text,
                          "\n## Sample %d\n\nInput:\n\n```\n%s```\n\nOutput:\n\n```\n%s```\n",
                          at + 1, InputText(sample.input), AnswerText(sample.answer));
  }
  return text + "\n## Scoring\n\n" + ScoringText(problem, size);
}

}  // namespace digitlab
