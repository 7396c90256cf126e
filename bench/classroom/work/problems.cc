#include "bench/classroom/work/problems.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "approaches/problems.h"
#include "approaches/variants.h"
#include "bench/export/export.h"
#include "bench/export/starters.h"
#include "bench/task/folder/folder_statement.h"
#include "bench/task/problem_task.h"
#include "common/os/terminal.h"
#include "common/statement.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

ServedProblem FromBuiltIn(const Problem& problem) {
  ServedProblem served{.name = problem.name,
                       .summary = problem.summary,
                       .interactive = problem.interactive.has_value(),
                       .size_name = problem.size_name,
                       .min_size = problem.min_size,
                       .max_size = problem.max_size,
                       .built_in = &problem};
  for (const Approach& approach : problem.approaches)
    served.approaches.push_back({approach.name, approach.idea});
  return served;
}

absl::StatusOr<ServedProblem> FromFolder(const std::shared_ptr<ServedFolder>& copy) {
  const ProblemFolder& folder = copy->Contents();
  Note("Making the tests of " + folder.name + "...");
  ASSIGN_OR_RETURN(const Task* task, copy->TaskUpTo(0));
  ServedProblem served{
      .name = folder.name,
      .summary = folder.title,
      .interactive = folder.interactive,
      .size_name = folder.size_name,
      .max_size = folder.shapes.empty() ? 0 : task->max_size,
      .terms = {task->limits.seconds, task->limits.memory_mb, task->limits.stack_mb},
      .folder = copy};
  for (const FolderProgram& program : folder.programs) {
    if (program.IsApproach()) served.approaches.push_back({program.name, program.idea});
  }
  return served;
}

// The store knows a problem only by its name.
absl::Status CheckNameIsFree(const ProblemFolder& folder,
                             const std::vector<ProblemFolder>& others) {
  const auto other = std::ranges::find(others, folder.name, &ProblemFolder::name);
  if (other == others.end() && !FindProblemOrVariant(folder.name).ok()) return absl::OkStatus();
  return BadInput(
      absl::StrCat(Printable(folder.typed), ": the name ", folder.name, " is taken by ",
                   other == others.end() ? "a built-in problem" : Printable(other->typed),
                   "; rename the folder"));
}

}  // namespace

absl::StatusOr<Task> TaskOf(const ServedProblem& problem, const Terms& terms) {
  const LimitFlags chosen = {"", terms.seconds, terms.memory_mb, terms.stack_mb};
  if (problem.built_in != nullptr) {
    ASSIGN_OR_RETURN(const Limits limits, ChooseLimits(*problem.built_in, chosen));
    TestFlags flags;
    if (terms.size > 0) flags.size = terms.size;
    return MakeTask(*problem.built_in, flags, limits);
  }
  // An attempt's size may be from an edition of the folder that had shapes.
  ASSIGN_OR_RETURN(const Task* made,
                   problem.folder->TaskUpTo(problem.max_size > 0 ? terms.size : 0));
  Task task = *made;
  ASSIGN_OR_RETURN(task.limits, OverrideLimits(task.limits, chosen));
  return task;
}

absl::StatusOr<std::string> StatementOf(const ServedProblem& problem, const Terms& terms,
                                        const Wording& wording) {
  if (problem.built_in != nullptr)
    return Statement(*problem.built_in, terms.size > 0 ? std::optional(terms.size) : std::nullopt,
                     wording);
  ASSIGN_OR_RETURN(const Task task, TaskOf(problem, terms));
  return FolderStatement(problem.folder->Contents(), task);
}

absl::StatusOr<std::string> StarterOf(const ServedProblem& problem, Language language) {
  if (problem.folder) return FolderStarter(problem.folder->Contents(), language, Io::kConsole);
  return language == Language::kCpp ? ExportStarter(*problem.built_in, Io::kConsole)
                                    : StarterIn(language, *problem.built_in);
}

absl::StatusOr<Problems> Problems::Make(const std::vector<std::string>& folders,
                                        const std::filesystem::path& scratch,
                                        const Sandbox& sandbox) {
  std::vector<ProblemFolder> read;
  std::vector<std::shared_ptr<ServedFolder>> copies;
  for (const std::string& typed : folders) {
    ASSIGN_OR_RETURN(const ProblemFolder folder, ReadProblemFolder(typed));
    RETURN_IF_ERROR(CheckNameIsFree(folder, read));
    ASSIGN_OR_RETURN(copies.emplace_back(), ServedFolder::Copy(folder, scratch, sandbox));
    read.push_back(folder);
  }
  Problems problems;
  for (const auto& copy : copies) {
    ASSIGN_OR_RETURN(problems.all_.emplace_back(), FromFolder(copy));
  }
  for (const Problem& problem : AllProblems()) problems.all_.push_back(FromBuiltIn(problem));
  for (const Problem& variant : AllVariants()) problems.all_.push_back(FromBuiltIn(variant));
  return problems;
}

void Problems::Remember(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (!Find(name).ok()) all_.push_back({.name = name});
  }
}

absl::StatusOr<const ServedProblem*> Problems::Find(const std::string& name) const {
  std::string names;
  for (const ServedProblem& problem : all_) {
    if (name == problem.name ||
        (problem.built_in != nullptr && !name.empty() && name == problem.built_in->original_name)) {
      return &problem;
    }
    if (!problem.Gone()) absl::StrAppend(&names, names.empty() ? "" : ", ", problem.name);
  }
  return BadInput("there is no problem '" + Printable(name) + "'; choose from " + names);
}

absl::StatusOr<const ServedProblem*> Problems::FindServed(const std::string& name) const {
  ASSIGN_OR_RETURN(const ServedProblem* problem, Find(name));
  if (!problem->Gone()) return problem;
  return BadInput(name + " is not served now: start serve with --problem and its folder");
}

}  // namespace digitlab::classroom
