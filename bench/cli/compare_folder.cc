#include <algorithm>
#include <set>

#include "bench/cli/compare_options.h"
#include "bench/cli/entrants.h"
#include "bench/judge/folder/folder_task.h"
#include "bench/measure/folder/folder_race.h"
#include "bench/run/sandbox/machine_notes.h"
#include "common/os/interrupt.h"
#include "common/text/names.h"

namespace digitlab {
namespace {

absl::Status CheckSizesFor(const ProblemFolder& folder, const CompareOptions& options) {
  const bool sized =
      !options.sizes.empty() || !options.shape.empty() || options.seed || options.output.predict;
  if (sized && folder.shapes.empty()) {
    return BadInput(Printable(folder.typed) +
                    " has no generator in shapes/, so it races on its tests, without --size, "
                    "--shape, --seed or --predict");
  }
  for (const std::uint64_t size : options.sizes) RETURN_IF_ERROR(CheckFolderSize(size));
  return absl::OkStatus();
}

// In the folder's order. A name without its extension takes that program in every language.
absl::StatusOr<std::vector<RaceEntry>> NamedEntries(const ProblemFolder& folder,
                                                    const std::vector<std::string>& words) {
  const auto answers_to = [](const FolderProgram& program, const std::string& word) {
    return program.name == word ||
           std::filesystem::path(program.name).replace_extension().string() == word;
  };
  for (const std::string& word : words) {
    if (std::ranges::any_of(folder.programs, [&](auto& each) { return answers_to(each, word); }))
      continue;
    return BadInput(Message(FindNamed(folder.programs, word, "program").status()) +
                    ". A file of your own goes after the folder, without --approach");
  }
  std::vector<RaceEntry> entries;
  for (const FolderProgram& program : folder.programs) {
    if (std::ranges::any_of(words, [&](auto& word) { return answers_to(program, word); }))
      entries.push_back(EntryOf(folder, program));
  }
  return entries;
}

absl::Status ChooseEntries(const ProblemFolder& folder, const CompareOptions& options,
                           std::vector<RaceEntry>& entries) {
  if (!options.approaches.empty()) {
    ASSIGN_OR_RETURN(entries, NamedEntries(folder, options.approaches));
  }
  if (!options.programs.empty()) {
    ASSIGN_OR_RETURN(auto guests, ProgramEntrants(options.programs, options.anonymous));
    for (auto& [name, sources] : guests) {
      while (std::ranges::count(entries, name, &RaceEntry::name) > 0) name.insert(0, "./");
      entries.push_back({name, std::move(sources)});
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<RacePlan> PlanFrom(const ProblemFolder& folder, const CompareOptions& options) {
  RacePlan plan = UsualPlan(folder);
  plan.seed = options.seed.value_or(1);
  plan.count = options.why;
  if (!options.sizes.empty()) {
    const std::set<std::size_t> sizes(options.sizes.begin(), options.sizes.end());
    plan.sizes.assign(sizes.begin(), sizes.end());
    plan.slow_seconds = 0;
    if (options.output.predict && sizes.size() < 3)
      return BadInput("--predict needs three sizes or more in --size, or none");
  }
  if (!options.shape.empty()) {
    ASSIGN_OR_RETURN(const FolderProgram* shape, FindShape(folder, options.shape));
    plan.shapes = {shape->name};
  }
  if (!folder.interactive) {
    plan.shapes.resize(1);
    ASSIGN_OR_RETURN(plan.recipes, RecipesFrom(options, "g++"));
  }
  if (!options.input.empty()) {
    plan.shapes = {options.input == "-"
                       ? "standard input"
                       : Printable(std::filesystem::path(options.input).filename().string())};
  }
  RETURN_IF_ERROR(ChooseEntries(folder, options, plan.entries));
  return plan;
}

absl::StatusOr<ProblemResults> RaceAsPlanned(const ProblemFolder& folder, RacePlan plan,
                                             const CompareOptions& options) {
  // Ctrl-C must still end a wait for standard input.
  const InterruptGuard guard(InterruptGuard::Waits::kEnd);
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(Task task, MakeTask(folder, sandbox, {.input = options.input}));
  if (options.sizes.empty() && options.input.empty()) {
    // Below the predicted size, so that the prediction can be checked.
    const std::size_t below = options.output.predict.value_or(kLargestPrediction) / 2;
    plan.sizes = UsualSizes(folder, std::min(task.max_size, below));
  }
  return RaceFolder(folder, std::move(task), sandbox, plan);
}

}  // namespace

absl::Status CompareOnFolder(const CompareOptions& options) {
  ASSIGN_OR_RETURN(const ProblemFolder folder, ReadProblemFolder(options.problem));
  RETURN_IF_ERROR(CheckSizesFor(folder, options));
  RETURN_IF_ERROR(
      CheckCompareOptions(options, folder.name, folder.interactive, kLargestPrediction));
  ASSIGN_OR_RETURN(const RacePlan plan, PlanFrom(folder, options));
  RETURN_IF_ERROR(PrepareToShow(folder.name, options.output));
  ASSIGN_OR_RETURN(const ProblemResults results, RaceAsPlanned(folder, plan, options));
  CompareOutput output = options.output;
  output.round_sizes_only = options.sizes.empty();
  return ShowComparison(results, output);
}

}  // namespace digitlab
