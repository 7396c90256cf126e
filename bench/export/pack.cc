#include "bench/export/pack.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/io/number_writer.h"
#include "common/os/own_files.h"
#include "common/text/table.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// What a pack has for one kind of problem.
struct PackParts {
  std::string input_rules;  // For a problem that has written no statement of its own.
  std::string section;
  std::string how_to_run;  // It ends a block of commands.
  std::map<std::string, std::string> files;
};

PackParts BatchParts(const Problem& problem, Io io) {
  const InputRules& rules = problem.batch->statement;
  PackParts parts;
  parts.input_rules = absl::StrFormat(" That many numbers follow, each of %d to %d digits.",
                                      rules.min_digits, rules.max_digits);
  int number = 0;
  for (const Sample& sample : problem.samples) {
    const std::string stem = absl::StrCat("samples/", ++number);
    const std::string& input = parts.files[stem + ".in"] = InputText(sample.input);
    const std::string& output = parts.files[stem + ".out"] = AnswerText(sample.answer);
    absl::StrAppendFormat(&parts.section,
                          "\n## Example %d\n\nInput:\n\n```\n%s```\n\nOutput:\n\n```\n%s```\n",
                          number, input, output);
  }
  parts.how_to_run = io == Io::kConsole
                         ? "./solution < samples/1.in\n"
                         : absl::StrFormat("cp samples/1.in %1$s.in\n./solution\ncat %1$s.out\n",
                                           problem.original_name);
  parts.how_to_run +=
      "```\n\nIt should print what `samples/1.out` holds. The samples are a weak test: "
      "make up more of your own.\n";
  return parts;
}

PackParts GameParts(const Problem& problem) {
  Table table{{{problem.size_name}, {"points", Align::kRight}}, {}};
  for (const Subtask& subtask : problem.interactive->subtasks) {
    table.rows.push_back(
        {absl::StrCat(subtask.min_size, " to ", subtask.max_size), absl::StrCat(subtask.points)});
  }
  PackParts parts;
  parts.section = "\n## Scoring\n\nA row's points need a win in every game of that size.\n\n" +
                  MarkdownTable(table);
  parts.how_to_run = "./solution\n```\n\nThen type the judge's side yourself.\n";
  if (const std::optional<std::string> referee = ProblemAsset(problem, "referee.cc")) {
    parts.files["referee.cpp"] = *referee;
    parts.how_to_run = "g++ -O2 -o referee referee.cpp\n./referee ./solution\n```\n";
  }
  int number = 0;
  for (const Sample& sample : problem.samples) {
    parts.files[absl::StrCat("samples/", ++number, ".secret")] = SecretText(sample.input) + "\n";
  }
  return parts;
}

absl::StatusOr<std::map<std::string, std::string>> PackFiles(const Problem& problem, Io io) {
  PackParts parts = problem.batch ? BatchParts(problem, io) : GameParts(problem);
  ASSIGN_OR_RETURN(parts.files["solution.cpp"], ExportStarter(problem, io));
  std::string about_lab;
  if (HasLab(problem)) {
    ASSIGN_OR_RETURN(parts.files["lab.cpp"], ExportLab(problem));
    about_lab =
        "\nOr open `lab.cpp` in Code::Blocks or any other editor, fill in the same function there, "
        "and run it. It checks your function by itself, on Windows too. Hand in only the file that "
        "you filled in.\n";
  }
  const std::string from_catalog =
      absl::StrFormat("# %s\n\n%s\n\nThe input starts with %s, from %s to %s.%s\n", problem.name,
                      problem.summary, problem.size_name, WithCommas(problem.min_size),
                      WithCommas(problem.max_size), parts.input_rules);
  parts.files["statement.md"] =
      ProblemAsset(problem, "statement.md").value_or(from_catalog) + parts.section +
      "\n## What to do\n\nFill in the empty function in `solution.cpp`, and hand that file in. "
      "To try it:\n\n```sh\ng++ -O2 -o solution solution.cpp\n" +
      parts.how_to_run + about_lab;
  return std::move(parts.files);
}

}  // namespace

absl::StatusOr<std::vector<std::string>> WritePack(const Problem& problem, Io io,
                                                   const std::filesystem::path& folder) {
  ASSIGN_OR_RETURN(const auto files, PackFiles(problem, io));
  RETURN_IF_ERROR(SaveFiles(files, folder));
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const auto& [name, text] : files) names.push_back(name);
  return names;
}

}  // namespace digitlab
