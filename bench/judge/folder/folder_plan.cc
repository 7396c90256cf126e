#include "bench/judge/folder/folder_plan.h"

#include <poll.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "absl/strings/str_format.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

// Every shape, and with few of them several seeds, so that a mark rests on four tests at least.
std::vector<TestRecipe> RecipesAt(const ProblemFolder& folder, std::size_t size,
                                  std::uint64_t seed) {
  constexpr std::size_t kFewestTests = 4;
  const std::size_t shapes = folder.shapes.size();
  std::vector<TestRecipe> recipes;
  for (std::size_t at = 0; at < std::max(shapes, kFewestTests); ++at)
    recipes.push_back({at < shapes ? at : 0, size, 1000 * seed + at + 1});
  return recipes;
}

absl::StatusOr<std::vector<TestRecipe>> RecipesFor(const ProblemFolder& folder,
                                                   TestFactory& factory,
                                                   const std::vector<Subtask>& subtasks,
                                                   std::uint64_t seed) {
  std::vector<TestRecipe> recipes;
  for (const auto [first, last, points] : subtasks) {
    // The ends are round numbers, which hide a slip with an odd size.
    for (const std::size_t size : std::set{first, ((first + last) / 2) | 1U}) {
      if (size >= last || (size == first && size > 1)) continue;
      const TestRecipe recipe = RecipesAt(folder, size, seed).front();
      ASSIGN_OR_RETURN(const bool taken, first > 1 ? true : factory.Takes(recipe));
      if (taken) recipes.push_back(recipe);
    }
    std::ranges::copy(RecipesAt(folder, last, seed), std::back_inserter(recipes));
  }
  return recipes;
}

// For a folder that names no subtasks: the last tenfold that every accepted program does with ease.
absl::StatusOr<std::size_t> LargestWithinReach(const ProblemFolder& folder, TestFactory& factory,
                                               std::uint64_t seed, double seconds) {
  constexpr double kMostBytes = 32 << 20;
  const double ease = seconds > 0 ? seconds / 2 : 0.5;
  double bytes = 0;
  for (std::size_t size = 10;; size *= 10) {
    const auto tests =
        factory.MakeAll(RecipesAt(folder, size, seed), size == 10 ? kModelSeconds : ease);
    if (!absl::IsDeadlineExceeded(tests.status()) || size == 10) RETURN_IF_ERROR(tests.status());
    if (tests.ok()) RETURN_IF_ERROR(factory.TheModels().Check(*tests, ease));
    const Models::Slowest slowest = factory.TheModels().TakeSlowest();
    if (!tests.ok() || slowest.seconds > ease) {
      const std::size_t largest = std::max<std::size_t>(size / 10, 10);
      Note(absl::StrFormat(
          "note: the tests stop at %s = %s, as %s takes over %g s at %s. To choose their sizes, "
          "give subtasks in digitlab.yaml.",
          folder.size_name, WithCommas(largest),
          tests.ok() ? slowest.file : "every accepted program", ease, WithCommas(size)));
      return largest;
    }
    const double before = std::exchange(
        bytes, static_cast<double>(std::filesystem::file_size(tests->front().waiting_input)));
    // As with a grid, the text may grow much faster than the size.
    if (size == kUsualFolderSize || (before > 0 && bytes * bytes / before > kMostBytes))
      return size;
  }
}

}  // namespace

absl::StatusOr<TestPlan> PlanFolderTests(const ProblemFolder& folder, TestFactory& factory,
                                         const TestFlags& flags, double seconds) {
  TestPlan plan{.has_sizes = !folder.shapes.empty()};
  // The tests of data/ may be of any size within the folder's limits.
  const bool with_secret = !flags.size || flags.size >= folder.MaxSize();
  for (const Test& test : folder.tests) {
    if (!test.sample && !with_secret) continue;
    ASSIGN_OR_RETURN(plan.tests.emplace_back(), factory.Answered(test));
  }
  if (plan.tests.size() < folder.tests.size())
    Note("note: data/secret is left out, as its tests may be larger than --size");
  if (!plan.has_sizes) return plan;

  const std::uint64_t seed = flags.seed.value_or(1);
  plan.subtasks = folder.subtasks;
  if (plan.subtasks.empty()) {
    ASSIGN_OR_RETURN(const std::size_t largest,
                     flags.size ? *flags.size : LargestWithinReach(folder, factory, seed, seconds));
    plan.subtasks = TenfoldSubtasks(1, largest);
  }
  plan.assumed_size = std::min(plan.subtasks.back().max_size, flags.size.value_or(kMaxFolderSize));
  if (flags.size) plan.subtasks = SubtasksUpTo(*flags.size, plan.subtasks);

  ASSIGN_OR_RETURN(const std::vector<TestRecipe> recipes,
                   RecipesFor(folder, factory, plan.subtasks, seed));
  ASSIGN_OR_RETURN(const std::vector<Test> made, factory.MakeAll(recipes));
  RETURN_IF_ERROR(factory.CheckRepeatable(recipes));
  plan.tests.insert(plan.tests.end(), made.begin(), made.end());
  std::ranges::stable_sort(plan.tests, {}, [&](const Test& test) {
    return std::pair(plan.SizeToScore(test), test.secret);
  });
  return plan;
}

absl::StatusOr<TestPlan> PlanOneTest(const ProblemFolder& folder, TestFactory& factory,
                                     const std::string& file) {
  const auto own = std::ranges::find_if(folder.tests, [&](const Test& test) {
    std::error_code error;
    return std::filesystem::equivalent(test.path, file, error);
  });
  Test test;
  if (own != folder.tests.end()) {
    ASSIGN_OR_RETURN(test, factory.Answered(*own));
  } else {
    // A read would go on waiting after Ctrl-C.
    for (pollfd typed = {STDIN_FILENO, POLLIN, 0}; file == "-" && poll(&typed, 1, 100) <= 0;) {
      if (Interrupted()) return absl::CancelledError("interrupted");
    }
    ASSIGN_OR_RETURN(const std::string input, ReadTestFile(file == "-" ? "/dev/stdin" : file));
    if (IsBlank(input)) return BadInput("the given input is empty");
    ASSIGN_OR_RETURN(test,
                     factory.FromText(file == "-" ? "the given input" : Printable(file), input));
    test.path = file;
  }
  test.sample = false;
  return TestPlan{.tests = {test}, .has_sizes = false};
}

}  // namespace digitlab
