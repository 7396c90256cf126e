#include "bench/judge/grading/test_plan.h"

#include <algorithm>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/judge/grading/problem_kind.h"
#include "bench/judge/homework/source_file.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

bool LooksLikeAnInput(const std::filesystem::path& path) {
  const std::string name = absl::AsciiStrToLower(path.filename().string());
  const std::string extension = LowerExtension(path);
  if (extension == ".in" || extension == ".secret") return !name.starts_with(".");
  for (const char* start : {".", "out", "answer", "expected", "readme"}) {
    if (name.starts_with(start)) return false;
  }
  return extension == ".txt" || extension == ".csv" ||
         extension.find_first_not_of(".0123456789") == std::string::npos;
}

absl::Status AddTeachersTests(const Problem& problem, const std::string& folder,
                              std::vector<Test>& tests) {
  std::set<std::filesystem::path> inputs;
  std::set<std::string> others;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    if (!entry->is_regular_file(error)) continue;
    if (LooksLikeAnInput(entry->path())) {
      inputs.insert(entry->path());
    } else {
      others.insert(entry->path().filename());
    }
  }
  if (error) return BadInput("cannot read " + Printable(folder) + ": " + error.message());
  if (inputs.empty()) return BadInput(Printable(folder) + " holds no .in or .txt file");
  for (const std::filesystem::path& path : inputs) {
    ASSIGN_OR_RETURN(const std::vector<Test> more, ReadTests(problem, path));
    tests.insert(tests.end(), more.begin(), more.end());
  }
  if (!others.empty()) {
    Note("digitlab works out the answers itself, and did not read " +
         Printable(absl::StrJoin(others, ", ")));
  }
  return absl::OkStatus();
}

absl::Status AddOwnTests(const Problem& problem, const TestFlags& flags, TestPlan& plan) {
  const std::size_t largest = flags.size.value_or(problem.max_size);
  const std::size_t most = KindOf(problem).largest_size(problem);
  if (largest < problem.min_size || largest > most) {
    return BadInput(absl::StrFormat("--size for judging %s runs from %d to %s, not %s",
                                    problem.name, problem.min_size, WithCommas(most),
                                    WithCommas(largest)));
  }
  TestMaker maker(problem, flags.seed.value_or(1), plan.tests);
  plan.by_subtasks = KindOf(problem).add_tests(problem, flags.size, maker);
  return absl::OkStatus();
}

}  // namespace

Test MakeTest(const Problem& problem, std::string name, Numbers input) {
  Numbers answer = KindOf(problem).answer(problem, input);
  return {std::move(name), std::move(input), std::move(answer)};
}

Test GenerateTest(const Problem& problem, const Shape& shape, std::size_t size,
                  std::uint64_t seed) {
  Test test = MakeTest(problem, shape.name, Generate(shape, size, seed));
  test.gen_flags = absl::StrFormat("--size %d --shape %s --seed %d", size, shape.name, seed);
  return test;
}

std::string TestText(const Problem& problem, const Numbers& input) {
  return KindOf(problem).text(input);
}

absl::StatusOr<std::vector<Test>> ReadTests(const Problem& problem, const std::string& path) {
  return KindOf(problem).read_tests(problem, path);
}

absl::StatusOr<TestPlan> PlanTests(const Problem& problem, const TestFlags& flags) {
  TestPlan plan;
  if (!flags.secret.empty()) {
    ASSIGN_OR_RETURN(Test test,
                     KindOf(problem).secret_test(problem, "the given secret", flags.secret));
    plan.tests.push_back(std::move(test));
  } else if (!flags.input.empty()) {
    ASSIGN_OR_RETURN(plan.tests, ReadTests(problem, flags.input));
  } else {
    RETURN_IF_ERROR(AddOwnTests(problem, flags, plan));
  }
  if (!flags.folder.empty()) {
    RETURN_IF_ERROR(AddTeachersTests(problem, flags.folder, plan.tests));
  }
  std::ranges::stable_sort(plan.tests, {}, [](const Test& test) { return test.input.size(); });
  return plan;
}

}  // namespace digitlab
