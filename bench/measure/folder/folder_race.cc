#include "bench/measure/folder/folder_race.h"

#include <algorithm>
#include <set>

#include "bench/measure/contenders/failure_text.h"
#include "bench/measure/contenders/recipes.h"
#include "bench/measure/folder/heats.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// At most `most` sizes, if the powers of ten allow.
std::vector<std::size_t> SizeLadder(std::size_t largest, std::size_t most) {
  std::set<std::size_t> sizes;
  // So small a limit is meant for ways that grow steeply, and need even steps.
  if (largest < 200) {
    const std::size_t steps = std::min<std::size_t>(most, 10);
    for (std::size_t step = 1; step <= steps; ++step)
      sizes.insert(std::max(largest * step / steps, std::min<std::size_t>(largest, 2)));
    return {sizes.begin(), sizes.end()};
  }
  for (const std::vector<std::size_t>& factors :
       {std::vector<std::size_t>{10, 15, 20, 30, 50, 70}, {10, 20, 50}, {10, 30}, {10}}) {
    sizes = {largest};
    for (std::size_t unit = 1; unit < largest; unit *= 10) {
      for (const std::size_t factor : factors) {
        if (unit * factor * 5 <= largest * 4) sizes.insert(unit * factor);
      }
    }
    if (sizes.size() <= most) break;
  }
  return {sizes.begin(), sizes.end()};
}

std::vector<RaceEntry> ByEachRecipe(const RacePlan& plan) {
  if (plan.recipes.empty()) return plan.entries;
  std::vector<RaceEntry> built;
  for (const RaceEntry& entry : plan.entries) {
    if (entry.sources.language != Language::kCpp && entry.sources.language != Language::kC) {
      Note("note: " + Printable(entry.name) + " is not in C or C++, so it races as it is");
      built.push_back(entry);
      continue;
    }
    for (const Recipe& recipe : plan.recipes) {
      RaceEntry& copy = built.emplace_back(entry);
      copy.name += recipe.suffix;
      copy.sources.recipe = recipe;
    }
  }
  return built;
}

}  // namespace

std::vector<std::size_t> Heat::Sizes() const {
  return plan.sizes.empty() ? std::vector{task.plan.tests.size()} : plan.sizes;
}

bool Heat::AllAreOut() const { return std::ranges::all_of(racers, &Racer::IsOut); }

void Heat::SpareIfSlow(Racer& racer, std::size_t size, double seconds) const {
  if (plan.slow_seconds == 0 || seconds <= plan.slow_seconds || size == Sizes().back()) return;
  racer.Retire("it is too slow to go beyond " + task.size_name + " = " + WithCommas(size));
}

absl::StatusOr<std::vector<Test>> Heat::Tests(const std::string& shape, std::size_t size,
                                              std::size_t count) const {
  if (plan.sizes.empty()) return task.plan.tests;
  std::vector<Test> tests(count);
  absl::Status made = ForEachInParallel(count, [&](std::size_t at) -> absl::Status {
    ASSIGN_OR_RETURN(tests[at], task.generate(shape, size, plan.seed + at));
    return absl::OkStatus();
  });
  if (made.ok()) return tests;
  if (!absl::IsDeadlineExceeded(made)) return made;
  if (size == plan.sizes.front()) return BadInput(Message(made));
  Note("note: nobody races at " + task.size_name + " = " + WithCommas(size) + ": " + Message(made));
  return std::vector<Test>();
}

RaceEntry EntryOf(const ProblemFolder& folder, const FolderProgram& program) {
  const RaceRole own = program.IsAccepted() ? RaceRole::kModel : RaceRole::kSlowModel;
  return {program.name, program.sources, program.IsApproach() ? own : RaceRole::kGuest,
          Printable((std::filesystem::path(folder.typed) / program.file).string(), 400)};
}

std::vector<std::size_t> UsualSizes(const ProblemFolder& folder, std::size_t largest,
                                    Effort effort) {
  if (folder.shapes.empty()) return {};
  if (effort == Effort::kSmoke) return SizeLadder(largest, 3);
  // A game is played many times at each size.
  const std::size_t most = folder.interactive ? 8 : 16;
  return SizeLadder(largest, effort == Effort::kFull ? 2 * most : most);
}

RacePlan UsualPlan(const ProblemFolder& folder) {
  RacePlan plan;
  for (const FolderProgram& program : folder.programs) {
    if (program.IsApproach()) plan.entries.push_back(EntryOf(folder, program));
  }
  for (const FolderProgram& shape : folder.shapes) plan.shapes.push_back(shape.name);
  if (plan.shapes.empty()) plan.shapes = {"all"};
  return plan;
}

absl::StatusOr<ProblemResults> RaceFolder(const ProblemFolder& folder, Task task,
                                          const Sandbox& sandbox, const RacePlan& plan) {
  if (plan.entries.empty())
    return BadInput(Printable(folder.typed) + " has no program to race in submissions/accepted");
  task.usual_limits = task.limits;
  Limits& limits = task.limits;
  limits.seconds = std::max(limits.seconds, kComparisonLimits.seconds);
  limits.memory_mb = std::max(limits.memory_mb, kComparisonLimits.memory_mb);
  limits.stack_mb = std::max(limits.stack_mb, kComparisonLimits.stack_mb);
  const bool on_tests = plan.sizes.empty();
  ASSIGN_OR_RETURN(const Arena arena, Arena::Make(task, sandbox, {}));
  RETURN_IF_ERROR(TryRecipes(sandbox, plan.recipes));
  Racers racers;
  Contenders contenders;
  for (const RaceEntry& entry : ByEachRecipe(plan))
    contenders.push_back(&racers.emplace_back(entry, arena));
  RETURN_IF_ERROR(
      ForEachInParallel(racers.size(), [&](std::size_t at) { return racers[at].Prepare(); }));
  if (!on_tests) RETURN_IF_ERROR(QualifyAll(contenders, plan.sizes.back()));

  const Heat heat{task, sandbox, plan, racers};
  ProblemResults results{.name = folder.name,
                         .size_name = on_tests ? "tests" : folder.size_name,
                         .statement_size = on_tests ? task.plan.tests.size() : task.max_size,
                         .shapes = plan.shapes,
                         .built_by = DescribeRecipes(plan.recipes, {"-O2"}),
                         .folder = true,
                         .on_tests = on_tests};
  for (const Racer& racer : racers)
    results.ladder.push_back(
        {racer.Name(), true, LanguageName(racer.TheLanguage()), racer.Checksum()});
  if (task.game) {
    ASSIGN_OR_RETURN(results.interactive, PlayRacers(heat));
  } else {
    ASSIGN_OR_RETURN(results.batch, TimeRacers(heat));
  }
  // To drop out is no failure.
  EraseRows(results, [&](const auto& row) {
    return !row.failure.empty() &&
           !std::ranges::find(racers, row.name, &Racer::Name)->IsWrongAt(row.size);
  });
  return results;
}

}  // namespace digitlab
