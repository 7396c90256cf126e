#include "bench/task/pack.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "common/os/own_files.h"
#include "common/statement.h"

namespace digitlab {
namespace {

// What a pack has for one kind of problem.
struct PackParts {
  std::string how_to_run;  // It ends a block of commands.
  std::map<std::string, std::string> files;
};

PackParts BatchParts(const Task& task, Io io) {
  PackParts parts;
  int number = 0;
  for (const Test& sample : task.samples) {
    const std::string stem = absl::StrCat("samples/", ++number);
    parts.files[stem + ".in"] = sample.input;
    parts.files[stem + ".out"] = sample.answer;
  }
  if (task.samples.empty()) return {"./solution\n```\n"};
  parts.how_to_run = io == Io::kConsole
                         ? "./solution < samples/1.in\n"
                         : absl::StrFormat("cp samples/1.in %1$s.in\n./solution\ncat %1$s.out\n",
                                           task.file_stems.front());
  parts.how_to_run += std::string("```\n\nIt should print what `samples/1.out` holds") +
                      (task.validators.empty() ? "" : ", or another right answer") +
                      ". The samples are a weak test: make up more of your own.\n";
  return parts;
}

PackParts GameParts(const Task& task, const std::optional<std::string>& referee) {
  PackParts parts;
  parts.how_to_run = "./solution\n```\n\nThen type the judge's side yourself.\n";
  if (referee) {
    parts.files["referee.cpp"] = *referee;
    parts.how_to_run = "g++ -O2 -o referee referee.cpp\n./referee ./solution\n```\n";
  }
  int number = 0;
  for (const Test& sample : task.samples) {
    const std::string stem = absl::StrCat("samples/", ++number);
    if (task.folder.empty()) {
      parts.files[stem + ".secret"] = sample.input + "\n";
    } else {
      parts.files[stem + ".interaction"] = sample.input;
    }
  }
  return parts;
}

std::map<std::string, std::string> PackFiles(const Task& task, const Handouts& handouts) {
  PackParts parts = task.game ? GameParts(task, handouts.referee) : BatchParts(task, handouts.io);
  parts.files["solution.cpp"] = handouts.starter;
  std::string about_lab;
  if (handouts.lab) {
    parts.files["lab.cpp"] = *handouts.lab;
    about_lab =
        "\nOr open `lab.cpp` in Code::Blocks or any other editor, fill in the same function there, "
        "and run it. It checks your function by itself, on Windows too. Hand in only the file that "
        "you filled in.\n";
  }
  parts.files["statement.md"] =
      task.statement + "\n## What to do\n\n" +
      (task.folder.empty() ? "Fill in the empty function" : "Write your program") +
      " in `solution.cpp`, and hand that file in. "
      "To try it:\n\n```sh\ng++ -O2 -o solution solution.cpp\n" +
      parts.how_to_run + about_lab;
  if (!task.languages.empty() && std::ranges::count(task.languages, Language::kCpp) == 0) {
    parts.files.erase("solution.cpp");
    parts.files["statement.md"] =
        task.statement + "\n## What to do\n\nHand in a program in " +
        absl::StrJoin(task.languages, " or ",
                      [](std::string* text, Language each) { *text += LanguageName(each); }) +
        ".\n";
  }
  if (!task.folder.empty())
    parts.files["statement.md"] += "\nEach test allows " + DescribeLimits(task.limits) + ".\n";
  for (const auto& [name, bytes] : handouts.attachments)
    parts.files[parts.files.contains(name) || name == "samples" ? "attachments/" + name : name] =
        bytes;
  return std::move(parts.files);
}

}  // namespace

absl::StatusOr<Handouts> HandoutsOf(const Problem& problem, Io io) {
  Handouts handouts{.io = io, .referee = ProblemAsset(problem, "referee.cc")};
  ASSIGN_OR_RETURN(handouts.starter, ExportStarter(problem, io));
  if (HasLab(problem)) {
    ASSIGN_OR_RETURN(handouts.lab, ExportLab(problem));
  }
  for (const Wording& wording : TranslationsOf(problem)) {
    handouts.attachments[StatementFile(wording)] =
        Statement(problem, std::nullopt, wording) + "\n" + wording.homework;
  }
  return handouts;
}

absl::StatusOr<std::vector<std::string>> WritePack(const Task& task, const Handouts& handouts,
                                                   const std::filesystem::path& folder) {
  const auto files = PackFiles(task, handouts);
  RETURN_IF_ERROR(SaveFiles(files, folder));
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const auto& [name, text] : files) names.push_back(name);
  return names;
}

}  // namespace digitlab
