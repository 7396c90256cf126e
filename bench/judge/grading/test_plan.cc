#include "bench/judge/grading/test_plan.h"

#include <algorithm>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bench/judge/homework/source_file.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Makes the seeded tests, each with a seed of its own.
class TestMaker {
 public:
  TestMaker(const Problem& problem, std::uint64_t seed, std::vector<Test>& tests)
      : problem_(problem), seed_(seed * 1000), tests_(tests) {}

  void AddEveryShape(std::size_t size) {
    for (const Shape& shape : problem_.shapes) Add(shape, size);
  }

  // The default shape, and the next `others` in turn.
  void AddSome(std::size_t size, int others) {
    const std::vector<Shape>& shapes = problem_.shapes;
    Add(shapes.front(), size);
    for (; others > 0 && shapes.size() > 1; --others) {
      Add(shapes[1 + turn_++ % (shapes.size() - 1)], size);
    }
  }

 private:
  void Add(const Shape& shape, std::size_t size) {
    tests_.push_back(GenerateTest(problem_, shape, size, ++seed_));
  }

  const Problem& problem_;
  std::uint64_t seed_;
  std::size_t turn_ = 0;
  std::vector<Test>& tests_;
};

void AddBatchTests(const Problem& problem, std::size_t largest, TestMaker& maker) {
  const std::size_t within = std::min(largest, problem.max_size);
  maker.AddSome(problem.min_size, 1);
  for (const std::size_t size : {10, 100}) {
    if (size > problem.min_size && size < within) maker.AddEveryShape(size);
  }
  maker.AddEveryShape(within);
  // Steps of four put a quadratic program's times 16 apart, so that few land near the limit.
  for (std::size_t size = largest; size > problem.max_size; size /= 4) maker.AddSome(size, 2);
}

void AddSubtaskTests(const Problem& problem, TestMaker& maker) {
  for (const Subtask& subtask : problem.interactive->subtasks) {
    const int middle = (subtask.min_size + subtask.max_size) / 2;
    // The shortest secrets are the cheapest, and the easiest to win by luck.
    const int others = std::cmp_equal(subtask.min_size, problem.min_size) ? 4 : 1;
    for (const int size : std::set{subtask.min_size, middle}) maker.AddSome(size, others);
    maker.AddEveryShape(subtask.max_size);
  }
  for (int more = 0; more < 3; ++more) maker.AddSome(problem.max_size, 0);
}

absl::StatusOr<Test> SecretTest(const Problem& problem, const std::string& name,
                                const std::string& secret) {
  RETURN_IF_ERROR(problem.interactive->referee(secret).status());
  Numbers digits;
  for (const char digit : secret) digits.push_back(static_cast<Number>(digit - '0'));
  return MakeTest(problem, name, digits);
}

absl::StatusOr<std::vector<Test>> ReadSecrets(const Problem& problem, const std::string& path) {
  ASSIGN_OR_RETURN(const std::string text, ReadSource(path == "-" ? "/dev/stdin" : path));
  std::vector<Test> tests;
  int number = 0;
  for (const auto line : absl::StrSplit(text, '\n')) {
    const std::string place = absl::StrFormat("%s:%d", Printable(path), ++number);
    const std::string secret(absl::StripAsciiWhitespace(line));
    if (secret.empty()) continue;
    const std::string name = std::filesystem::path(place).filename();
    const absl::StatusOr<Test> test = SecretTest(problem, name, secret);
    if (!test.ok()) return BadInput(place + ": " + Message(test.status()));
    tests.push_back(*test);
  }
  if (tests.empty()) return BadInput(Printable(path) + " holds no secret");
  return tests;
}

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
  const std::size_t most = problem.batch ? kMaxJudgedSize : problem.max_size;
  if (largest < problem.min_size || largest > most) {
    return BadInput(absl::StrFormat("--size for judging %s runs from %d to %s, not %s",
                                    problem.name, problem.min_size, WithCommas(most),
                                    WithCommas(largest)));
  }
  TestMaker maker(problem, flags.seed.value_or(1), plan.tests);
  if (problem.interactive && flags.size) {
    maker.AddEveryShape(largest);
    return absl::OkStatus();
  }
  int number = 0;
  for (const Sample& sample : problem.samples) {
    plan.tests.push_back(MakeTest(problem, absl::StrFormat("sample %d", ++number), sample.input));
  }
  plan.by_subtasks = problem.interactive.has_value();
  if (plan.by_subtasks) AddSubtaskTests(problem, maker);
  if (problem.batch) AddBatchTests(problem, largest, maker);
  return absl::OkStatus();
}

}  // namespace

Test MakeTest(const Problem& problem, std::string name, Numbers input) {
  Numbers answer = problem.batch ? problem.batch->reference(input) : Numbers();
  return {std::move(name), std::move(input), std::move(answer)};
}

Test GenerateTest(const Problem& problem, const Shape& shape, std::size_t size,
                  std::uint64_t seed) {
  Test test = MakeTest(problem, shape.name, Generate(shape, size, seed));
  test.gen_flags = absl::StrFormat("--size %d --shape %s --seed %d", size, shape.name, seed);
  return test;
}

std::string TestText(const Problem& problem, const Numbers& input) {
  return problem.batch ? InputText(input) : SecretText(input);
}

absl::StatusOr<std::vector<Test>> ReadTests(const Problem& problem, const std::string& path) {
  if (problem.interactive) return ReadSecrets(problem, path);
  InputRules rules = problem.batch->relaxed;
  rules.max_count = std::min(rules.max_count, kMaxJudgedSize);
  ASSIGN_OR_RETURN(ParsedInput parsed, ReadNumbersFile(path, rules));
  const std::string name =
      path == "-" ? "the given input" : Printable(std::filesystem::path(path).filename().string());
  if (!ReadNumbersText(InputText(parsed.numbers), problem.batch->statement).ok()) {
    Note("Note: " + name + " goes beyond the statement, so a right program may fail on it.");
  }
  std::vector<Test> tests = {MakeTest(problem, name, std::move(parsed.numbers))};
  tests.front().path = path;
  return tests;
}

absl::StatusOr<TestPlan> PlanTests(const Problem& problem, const TestFlags& flags) {
  TestPlan plan;
  if (!flags.secret.empty()) {
    if (problem.batch) return BadInput(problem.name + " has no secret; give it an --input");
    ASSIGN_OR_RETURN(Test test, SecretTest(problem, "the given secret", flags.secret));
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
