#include "common/statement.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/io/number_writer.h"
#include "common/os/embedded.h"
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

std::optional<std::string> ProblemAsset(const Problem& problem, const std::string& name) {
  for (const char* inside : {"/problem/assets/", "/"}) {
    if (const auto text = EmbeddedFile(problem.folder + inside + name); text.ok()) return *text;
  }
  return std::nullopt;
}

std::string StatementFile(const Wording& wording) {
  return absl::StrCat("statement.", wording.code, *wording.code == 0 ? "md" : ".md");
}

std::vector<Wording> TranslationsOf(const Problem& problem) {
  std::vector<Wording> found;
  for (const Wording& wording : OtherWordings()) {
    if (ProblemAsset(problem, StatementFile(wording))) found.push_back(wording);
  }
  return found;
}

std::string Statement(const Problem& problem, std::optional<std::size_t> size,
                      const Wording& wording) {
  std::string text =
      ProblemAsset(problem, StatementFile(wording)).value_or(StatementFromCatalog(problem));
  for (std::size_t at = 0; problem.batch && at < problem.samples.size(); ++at) {
    const Sample& sample = problem.samples[at];
    absl::StrAppendFormat(&text, "\n## %s %d\n\n%s:\n\n```\n%s```\n\n%s:\n\n```\n%s```\n",
                          wording.sample, at + 1, wording.input, InputText(sample.input),
                          wording.output, AnswerText(sample.answer));
  }
  return text + "\n## " + wording.scoring + "\n\n" + ScoringText(problem, size, wording);
}

}  // namespace digitlab
