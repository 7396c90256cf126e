// Makes a problem folder's tests from its shapes, each once, and keeps them on the disk.
#pragma once

#include <ctime>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "bench/judge/folder/models.h"
#include "bench/task/tool_program.h"

namespace digitlab {

// How long a model may take over a test: it is often the plain, slow program.
inline constexpr double kModelSeconds = 60;

struct TestRecipe {
  std::size_t shape = 0;  // Its place in the folder's list.
  std::size_t size = 0;
  std::uint64_t seed = 0;

  auto operator<=>(const TestRecipe&) const = default;
};

// Generate() and Shrink() are for any thread, once the others have been used to make the plan.
class TestFactory {
 public:
  // `rules` has all but the tests.
  static absl::StatusOr<std::shared_ptr<TestFactory>> Make(const ProblemFolder& folder,
                                                           const Sandbox& sandbox,
                                                           const Task& rules);
  TestFactory(ProblemFolder folder, Task rules, TempFolder scratch)
      : folder_(std::move(folder)), rules_(std::move(rules)), scratch_(std::move(scratch)) {}

  Models& TheModels() { return *models_; }
  const std::vector<std::shared_ptr<const ToolProgram>>& Validators() const {
    return rules_.validators;
  }

  // With their answers, for which a model has so many seconds.
  absl::StatusOr<std::vector<Test>> MakeAll(const std::vector<TestRecipe>& recipes,
                                            double seconds = kModelSeconds);
  // Whether the shape takes this size: it may refuse the very smallest.
  absl::StatusOr<bool> Takes(const TestRecipe& recipe);
  // Runs the shapes again for what has been made, and fails if one prints something else.
  absl::Status CheckRepeatable(const std::vector<TestRecipe>& recipes);

  // Gives it an answer, if it has none.
  absl::StatusOr<Test> Answered(Test test);
  absl::StatusOr<Test> FromText(const std::string& name, const std::string& input);

  // As a Task has them.
  absl::StatusOr<Test> Generate(const std::string& shape, std::size_t size, std::uint64_t seed);
  void Shrink(const Test& failing, const std::function<bool(Test)>& fails);

 private:
  std::string FreshPath() { return scratch_.Path() / std::to_string(++files_); }
  absl::StatusOr<Test> SmallTest(const TestRecipe& recipe);

  ProblemFolder folder_;
  Task rules_;
  TempFolder scratch_;
  std::optional<Arena> arena_;
  std::optional<Models> models_;
  std::vector<std::shared_ptr<const ToolProgram>> shapes_;

  std::mutex mutex_;
  std::size_t files_ = 0;
  std::map<TestRecipe, Test> made_;
  std::map<TestRecipe, absl::Status> doubts_;  // About the small tests that have been tried.
  bool warned_ = false;
  std::time_t first_made_ = 0;
};

}  // namespace digitlab
