#include "bench/export/pack.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/io/number_writer.h"
#include "common/os/files.h"
#include "common/text/table.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// For a problem that has written no statement of its own.
std::string StatementFromCatalog(const Problem& problem) {
  std::string text = "# " + problem.name + "\n\n" + problem.summary + "\n\n";
  absl::StrAppendFormat(&text, "The input starts with %s, from %s to %s.", problem.size_name,
                        WithCommas(problem.min_size), WithCommas(problem.max_size));
  if (!problem.batch) return text + "\n";
  const InputRules& rules = problem.batch->statement;
  return text + absl::StrFormat(" That many numbers follow, each of %d to %d digits.\n",
                                rules.min_digits, rules.max_digits);
}

std::string ExamplesSection(const Problem& problem) {
  std::string text;
  int number = 0;
  for (const Sample& sample : problem.samples) {
    absl::StrAppendFormat(&text,
                          "\n## Example %d\n\nInput:\n\n```\n%s```\n\nOutput:\n\n```\n%s```\n",
                          ++number, InputText(sample.input), AnswerText(sample.answer));
  }
  return text;
}

std::string ScoringSection(const Problem& problem) {
  Table table{{{problem.size_name}, {"points", Align::kRight}}, {}};
  for (const Subtask& subtask : problem.interactive->subtasks) {
    table.rows.push_back(
        {absl::StrCat(subtask.min_size, " to ", subtask.max_size), absl::StrCat(subtask.points)});
  }
  return "\n## Scoring\n\nA row's points need a win in every game of that size.\n\n" +
         MarkdownTable(table);
}

std::string HowToTry(const Problem& problem, Io io, bool has_referee) {
  std::string text =
      "\n## What to do\n\nFill in the empty function in `solution.cpp`, and hand that file in. "
      "To try it:\n\n```sh\ng++ -O2 -o solution solution.cpp\n";
  if (has_referee) return text + "g++ -O2 -o referee referee.cpp\n./referee ./solution\n```\n";
  if (!problem.batch) return text + "./solution\n```\n\nThen type the judge's side yourself.\n";
  if (io == Io::kConsole) {
    text += "./solution < samples/1.in\n";
  } else {
    absl::StrAppendFormat(&text, "cp samples/1.in %1$s.in\n./solution\ncat %1$s.out\n",
                          problem.original_name);
  }
  return text + "```\n\nIt should print what `samples/1.out` holds. The samples are a weak test: " +
         "make up more of your own.\n";
}

absl::StatusOr<std::map<std::string, std::string>> PackFiles(const Problem& problem, Io io) {
  std::map<std::string, std::string> files;
  ASSIGN_OR_RETURN(files["solution.cpp"], ExportStarter(problem, io));
  const std::optional<std::string> referee = ProblemAsset(problem, "referee.cc");
  if (referee) files["referee.cpp"] = *referee;
  files["statement.md"] =
      ProblemAsset(problem, "statement.md").value_or(StatementFromCatalog(problem)) +
      (problem.batch ? ExamplesSection(problem) : ScoringSection(problem)) +
      HowToTry(problem, io, referee.has_value());
  int number = 0;
  for (const Sample& sample : problem.samples) {
    const std::string stem = absl::StrCat("samples/", ++number);
    if (problem.batch) {
      files[stem + ".in"] = InputText(sample.input);
      files[stem + ".out"] = AnswerText(sample.answer);
    } else {
      files[stem + ".secret"] = SecretText(sample.input) + "\n";
    }
  }
  return files;
}

}  // namespace

absl::StatusOr<std::vector<std::string>> WritePack(const Problem& problem, Io io,
                                                   const std::filesystem::path& folder) {
  ASSIGN_OR_RETURN(const auto files, PackFiles(problem, io));
  for (const auto& [name, text] : files) {
    std::error_code error;
    if (!exists(folder / name, error)) continue;
    if (ReadFile(folder / name, text.size()).value_or("") != text) {
      return BadInput(Printable((folder / name).string()) +
                      " already exists and may hold someone's work; choose another folder");
    }
  }
  RETURN_IF_ERROR(PrepareFolder(folder));
  std::vector<std::string> names;
  for (const auto& [name, text] : files) {
    RETURN_IF_ERROR(WriteFile(folder / name, text));
    names.push_back(name);
  }
  return names;
}

}  // namespace digitlab
