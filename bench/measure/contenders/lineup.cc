#include "bench/measure/contenders/lineup.h"

#include <algorithm>
#include <utility>

#include "bench/measure/contenders/failure_text.h"
#include "bench/measure/contenders/in_process.h"
#include "bench/measure/contenders/recipes.h"
#include "bench/run/sandbox/machine_notes.h"
#include "bench/task/problem_task.h"
#include "common/os/embedded.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"

namespace digitlab {

absl::Status Lineup::OpenArena(const Problem& problem, const LineupOptions& options) {
  if (arena_) return absl::OkStatus();
  guard_.emplace(InterruptGuard::Waits::kEnd);
  ASSIGN_OR_RETURN(task_, MakeTask(problem, {}, kComparisonLimits));
  ASSIGN_OR_RETURN(Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(Arena arena, Arena::Make(task_, sandbox_.emplace(std::move(sandbox)), {}));
  arena_.emplace(std::move(arena));
  RETURN_IF_ERROR(TryRecipes(*sandbox_, options.recipes));
  std::vector<Recipe> recipes = options.recipes;
  if (recipes.empty()) recipes.emplace_back();
  harnesses_.resize(recipes.size());
  return ForEachInParallel(recipes.size(), [&](std::size_t at) -> absl::Status {
    ASSIGN_OR_RETURN(harnesses_[at], Harness::Make(*sandbox_, {recipes[at], options.traced}));
    return absl::OkStatus();
  });
}

absl::Status Lineup::Add(const Problem& problem, const Entrant& entrant,
                         const LineupOptions& options) {
  Approach approach{
      .name = entrant.name, .max_size = LargestSize(problem, kMaxJudgedSize), .core = true};
  Sources sources;
  if (entrant.file) {
    sources = *entrant.file;
    for (const SourceText& file : sources.files) approach.files.push_back({file.name, file.text});
  } else {
    ASSIGN_OR_RETURN(const Approach* listed, FindApproach(problem, entrant.name));
    if (!options.rebuild_ours) {
      contenders_.push_back(std::make_unique<InProcess>(problem, *listed));
      return absl::OkStatus();
    }
    approach = *listed;
    ASSIGN_OR_RETURN(std::string text, EmbeddedFile(approach.code.file));
    sources = OurSource(Language::kCpp, std::move(text));
    approach.max_size = std::min(approach.max_size, kMaxJudgedSize);
    if (std::exchange(approach.threaded, false))
      Note("note: " + approach.name +
           " gets one thread here, as does every function that runs confined");
  }
  RETURN_IF_ERROR(OpenArena(problem, options));
  for (const Harness& harness : harnesses_) {
    Billing billing{approach, !entrant.file, harness.TheRecipe()};
    billing.approach.name += billing.recipe.suffix;
    auto function = std::make_unique<ConfinedFunction>(
        std::move(billing), problem, *arena_, harness.Around(problem, sources), options.traced);
    confined_.push_back(function.get());
    contenders_.push_back(std::move(function));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<Lineup>> Lineup::Make(const Problem& problem,
                                                     const std::vector<Entrant>& entrants,
                                                     const LineupOptions& options) {
  auto lineup = std::make_unique<Lineup>();
  for (const Entrant& entrant : entrants) RETURN_IF_ERROR(lineup->Add(problem, entrant, options));
  for (Contender* contender : lineup->All()) lineup->approaches_.push_back(contender->AsApproach());
  if (lineup->confined_.empty()) return lineup;
  RETURN_IF_ERROR(ForEachInParallel(lineup->confined_.size(), [&](std::size_t at) {
    ConfinedFunction& function = *lineup->confined_[at];
    function.Build();
    // Ours compile, so the machine lacks something, such as Highway's headers.
    if (!function.Billed().ours || function.Fault().ok()) return absl::OkStatus();
    return EnvironmentFailure("cannot build " + function.Name() +
                              " here: " + Message(function.Fault()));
  }));
  RETURN_IF_ERROR(MachineFault(lineup->All()));
  return lineup;
}

Contenders Lineup::All() const {
  Contenders all;
  all.reserve(contenders_.size());
  for (const auto& contender : contenders_) all.push_back(contender.get());
  return all;
}

std::vector<const Approach*> Lineup::Approaches() const {
  std::vector<const Approach*> approaches;
  approaches.reserve(approaches_.size());
  for (const Approach& approach : approaches_) approaches.push_back(&approach);
  return approaches;
}

absl::Status Lineup::Fault() const {
  RETURN_IF_ERROR(MachineFault(All()));
  for (const auto& contender : contenders_) {
    if (!contender->Fault().ok())
      return WrongAnswer(contender->Name() + " is wrong: " + Message(contender->Fault()));
  }
  return absl::OkStatus();
}

}  // namespace digitlab
