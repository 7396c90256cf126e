#include "bench/export/pack.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/export/statement.h"
#include "common/io/number_writer.h"
#include "common/os/own_files.h"

namespace digitlab {
namespace {

// What a pack has for one kind of problem.
struct PackParts {
  std::string how_to_run;  // It ends a block of commands.
  std::map<std::string, std::string> files;
};

PackParts BatchParts(const Problem& problem, Io io) {
  PackParts parts;
  int number = 0;
  for (const Sample& sample : problem.samples) {
    const std::string stem = absl::StrCat("samples/", ++number);
    parts.files[stem + ".in"] = InputText(sample.input);
    parts.files[stem + ".out"] = AnswerText(sample.answer);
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
  PackParts parts;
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
  parts.files["statement.md"] =
      Statement(problem) +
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
