#include "bench/judge/folder/test_factory.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "absl/strings/str_format.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"

namespace digitlab {

absl::StatusOr<std::shared_ptr<TestFactory>> TestFactory::Make(const ProblemFolder& folder,
                                                               const Sandbox& sandbox,
                                                               const Task& rules) {
  ASSIGN_OR_RETURN(TempFolder scratch, TempFolder::Make());
  auto factory = std::make_shared<TestFactory>(folder, rules, std::move(scratch));
  Task& own = factory->rules_;
  // A flag that is stricter than the folder is meant for the class.
  Limits limits = folder.limits.program;
  limits.memory_mb = std::max(limits.memory_mb, rules.limits.memory_mb);
  limits.stack_mb = std::max(limits.stack_mb, rules.limits.stack_mb);
  own.limits = {kModelSeconds, std::max(limits.memory_mb, folder.limits.tool.memory_mb),
                std::max(limits.stack_mb, folder.limits.tool.stack_mb)};
  own.limits.compiler_seconds = kModelSeconds;
  own.languages.clear();

  own.validators.resize(folder.validators.size());
  factory->shapes_.resize(folder.shapes.size());
  RETURN_IF_ERROR(ForEachInParallel(
      folder.validators.size() + folder.shapes.size(), [&](std::size_t at) -> absl::Status {
        const bool shape = at < folder.shapes.size();
        const std::size_t index = shape ? at : at - folder.shapes.size();
        ASSIGN_OR_RETURN(
            (shape ? factory->shapes_ : own.validators)[index],
            ToolProgram::Make(sandbox, folder, (shape ? folder.shapes : folder.validators)[index]));
        return absl::OkStatus();
      }));
  ASSIGN_OR_RETURN(Arena arena, Arena::Make(own, sandbox, folder.ProgramLanguages()));
  RETURN_IF_ERROR(
      factory->models_.emplace(factory->folder_, factory->arena_.emplace(std::move(arena)), limits)
          .Build());
  return factory;
}

absl::StatusOr<std::vector<Test>> TestFactory::MakeAll(const std::vector<TestRecipe>& recipes,
                                                       double seconds) {
  std::map<TestRecipe, Test> fresh;
  for (const TestRecipe& recipe : recipes) {
    if (made_.contains(recipe)) continue;
    Test& test = fresh[recipe] = folder_.secret_rules;
    test.name = folder_.shapes[recipe.shape].name;
    test.size = recipe.size;
    test.gen_flags =
        absl::StrFormat("--size %d --shape %s --seed %d", recipe.size, test.name, recipe.seed);
    test.waiting_input = FreshPath();
    test.waiting_answer = FreshPath();
  }
  RETURN_IF_ERROR(ForEachInParallel(fresh.size(), [&](std::size_t at) -> absl::Status {
    const auto& [recipe, test] = *std::next(fresh.begin(), static_cast<std::ptrdiff_t>(at));
    ASSIGN_OR_RETURN(const std::string input,
                     RunShape(*shapes_[recipe.shape], recipe.size, recipe.seed));
    return WriteFile(test.waiting_input, input);
  }));
  for (const auto& [recipe, test] : fresh) {
    RETURN_IF_ERROR(models_->Answer(test, seconds));
    made_[recipe] = test;
  }
  if (first_made_ == 0) first_made_ = std::time(nullptr);
  std::vector<Test> tests;
  tests.reserve(recipes.size());
  for (const TestRecipe& recipe : recipes) tests.push_back(made_.at(recipe));
  return tests;
}

absl::StatusOr<bool> TestFactory::Takes(const TestRecipe& recipe) {
  absl::Status status = RunShape(*shapes_[recipe.shape], recipe.size, recipe.seed).status();
  if (status.ok() || absl::IsInvalidArgument(status)) return status.ok();
  return status;
}

absl::Status TestFactory::CheckRepeatable(const std::vector<TestRecipe>& recipes) {
  // srand(time(0)) gives the same numbers for a whole second.
  while (!recipes.empty() && std::time(nullptr) == first_made_)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  return ForEachInParallel(recipes.size(), [&](std::size_t at) -> absl::Status {
    const auto [shape, size, seed] = recipes[at];
    ASSIGN_OR_RETURN(const std::string again, RunShape(*shapes_[shape], size, seed));
    ASSIGN_OR_RETURN(const std::string before,
                     ReadFile(made_.at(recipes[at]).waiting_input, kMaxTestFileBytes));
    return again == before ? absl::OkStatus() : TwoInputs(*shapes_[shape], size, seed);
  });
}

absl::StatusOr<Test> TestFactory::Answered(Test test) {
  if (!test.waiting_answer.empty()) return test;
  test.waiting_answer = FreshPath();
  RETURN_IF_ERROR(models_->Answer(test, kModelSeconds));
  return test;
}

absl::StatusOr<Test> TestFactory::FromText(const std::string& name, const std::string& input) {
  Test test = folder_.secret_rules;
  test.name = name;
  test.waiting_input = FreshPath();
  RETURN_IF_ERROR(WriteFile(test.waiting_input, input));
  return Answered(std::move(test));
}

absl::StatusOr<Test> TestFactory::Generate(const std::string& shape, std::size_t size,
                                           std::uint64_t seed) {
  ASSIGN_OR_RETURN(const FolderProgram* found, FindShape(folder_, shape));
  const std::scoped_lock lock(mutex_);
  ASSIGN_OR_RETURN(
      const auto tests,
      MakeAll({{static_cast<std::size_t>(found - folder_.shapes.data()), size, seed}}));
  return tests.front();
}

// No mark rests on it, so any doubt only rules it out.
absl::StatusOr<Test> TestFactory::SmallTest(const TestRecipe& recipe) {
  constexpr double kSeconds = 2;
  const std::scoped_lock lock(mutex_);
  if (!doubts_.contains(recipe)) {
    const auto tests = MakeAll({recipe}, kSeconds);
    doubts_[recipe] = tests.ok() ? models_->Check(*tests, kSeconds) : tests.status();
    if (tests.ok() && absl::IsInvalidArgument(doubts_[recipe]) && !std::exchange(warned_, true))
      Note("WARNING: while shrinking, " + Message(doubts_[recipe]) +
           ". No mark rests on that input.");
  }
  RETURN_IF_ERROR(doubts_[recipe]);
  return Loaded(made_.at(recipe));
}

void TestFactory::Shrink(const Test& failing, const std::function<bool(Test)>& fails) {
  constexpr std::size_t kSizesTriedTwice = 5;
  for (const std::size_t size : {1, 2, 3, 4, 5, 7, 10, 20, 50, 100, 300, 1000, 3000, 10'000}) {
    if (size >= (failing.size > 0 ? failing.size : folder_.MaxSize())) return;
    for (std::uint64_t seed = 1; seed <= (size <= kSizesTriedTwice ? 2U : 1U); ++seed) {
      for (std::size_t shape = 0; shape < shapes_.size(); ++shape) {
        absl::StatusOr<Test> test = SmallTest({shape, size, seed});
        if (!test.ok()) continue;
        // A test of no known size is as large as its text.
        if (failing.size == 0 && test->input.size() >= failing.input.size()) return;
        if (fails(*std::move(test))) return;
      }
    }
  }
}

}  // namespace digitlab
