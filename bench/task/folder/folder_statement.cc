#include "bench/task/folder/folder_statement.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "bench/export/starters.h"
#include "common/os/files.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

// No line of the text can end the block.
std::string Fenced(std::string text) {
  constexpr std::size_t kMostShown = 10'000;
  if (text.size() > kMostShown)
    text = text.substr(0, text.find_last_of(" \n", kMostShown) + 1) + "…";
  text.erase(text.find_last_not_of(" \n") + 1);
  std::string fence = "```";
  while (text.find(fence) != std::string::npos) fence += fence;
  return fence + "\n" + text + "\n" + fence + "\n";
}

bool UsesFiles(const ProblemFolder& folder, Io io) {
  return io == Io::kFiles && !folder.file_stem.empty() && !folder.interactive &&
         !folder.starters.contains(Language::kCpp);
}

std::string FolderScoring(const Task& task) {
  const TestPlan& plan = task.plan;
  std::string rule = plan.subtasks.empty()
                         ? "The score is the share of tests passed."
                         : "A row's points need a pass in every test of those sizes.";
  if (plan.has_sizes && std::ranges::any_of(plan.tests, &Test::secret))
    absl::StrAppendFormat(&rule, " The tests that the author chose count with %s = %s.",
                          task.size_name, WithCommas(plan.assumed_size));
  if (plan.tests.front().sample && !plan.tests.back().sample)
    rule += " The samples earn nothing, but a program that fails one scores 0.";
  return rule + "\n" +
         (plan.subtasks.empty() ? "" : "\n" + SubtaskTable(task.size_name, plan.subtasks));
}

}  // namespace

std::string FolderStatement(const ProblemFolder& folder, const Task& task) {
  std::string text = "# " + folder.title + "\n\n";
  if (!folder.credit.empty()) text += "From: " + folder.credit + "\n\n";
  text += folder.statement;
  int number = 0;
  for (const Test& sample : task.samples) {
    absl::StrAppendFormat(&text, "\n## Sample %d\n\n", ++number);
    text += task.game
                ? "Your program prints the lines after `>`, and reads those after `<`.\n\n" +
                      Fenced(sample.input)
                : "Input:\n\n" + Fenced(sample.input) + "\nOutput:\n\n" + Fenced(sample.answer);
  }
  return text + "\n## Scoring\n\n" + FolderScoring(task);
}

absl::StatusOr<std::string> FolderStarter(const ProblemFolder& folder, Language language, Io io) {
  if (folder.starters.contains(language)) return folder.starters.at(language);
  if (language != Language::kCpp) return BlankStarterIn(language, folder.interactive);
  std::string opening;
  if (UsesFiles(folder, io)) {
    opening = absl::StrFormat(
        "  freopen(\"%1$s.in\", \"r\", stdin);\n  freopen(\"%1$s.out\", \"w\", stdout);\n\n",
        folder.file_stem);
  }
  return absl::StrFormat(
      "#include <cstdio>\n#include <iostream>\n#include <vector>\n\nusing namespace std;\n\nint "
      "main() {\n%s  // %s\n\n  return 0;\n}\n",
      opening,
      folder.interactive
          ? "Read with cin. End each line that you print with endl, which sends it at once."
          : "Read the input with cin, and print the answer with cout.");
}

absl::StatusOr<Handouts> HandoutsOf(const ProblemFolder& folder, Io io) {
  constexpr std::size_t kMaxAttachedBytes = 256 << 20;
  Handouts handouts{.io = UsesFiles(folder, io) ? Io::kFiles : Io::kConsole};
  ASSIGN_OR_RETURN(handouts.starter, FolderStarter(folder, Language::kCpp, io));
  std::size_t room = kMaxAttachedBytes;
  for (const auto& [name, path] : folder.attachments) {
    ASSIGN_OR_RETURN(handouts.attachments[name], ReadFile(path, room));
    room -= handouts.attachments[name].size();
  }
  return handouts;
}

}  // namespace digitlab
