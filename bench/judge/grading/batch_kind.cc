#include <algorithm>
#include <utility>

#include "bench/judge/grading/problem_kind.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

void AddBatchTests(const Problem& problem, const std::vector<Subtask>& subtasks, TestMaker& maker) {
  maker.AddSamples();
  maker.AddSome(problem.min_size, 1);
  for (const auto [smallest, largest, points] : subtasks) {
    if (largest > problem.max_size) {
      maker.AddSome(largest, 2);
      continue;
    }
    // The ends are round numbers, which hide a slip with an odd size or a last, short block.
    const std::size_t odd = ((smallest + largest) / 2) | 1U;
    if (odd < largest) maker.AddSome(odd, 0);
    maker.AddEveryShape(largest);
  }
}

absl::StatusOr<std::vector<Test>> ReadBatchTest(const Problem& problem, const std::string& path) {
  InputRules rules = problem.batch->relaxed;
  rules.max_count = std::min(rules.max_count, kMaxJudgedSize);
  ASSIGN_OR_RETURN(ParsedInput parsed, ReadNumbersFile(path, rules));
  const std::string name =
      path == "-" ? "the given input" : Printable(std::filesystem::path(path).filename().string());
  if (parsed.title_line > 0) {
    Note("Note: line " + std::to_string(parsed.title_line) + " of " + name +
         " was taken for a title, so the count is " + WithCommas(parsed.numbers.size()) + ".");
  }
  if (!ReadNumbersText(InputText(parsed.numbers), problem.batch->statement).ok()) {
    Note("Note: " + name + " goes beyond the statement, so a right program may fail on it.");
  }
  std::vector<Test> tests = {MakeTest(problem, name, std::move(parsed.numbers))};
  tests.front().path = path;
  return tests;
}

absl::StatusOr<Numbers> RefuseSecret(const Problem& problem, const std::string& /*secret*/) {
  return BadInput(problem.name + " has no secret; give it an --input");
}

Numbers SimplerBatchValues(const Problem& problem, Number value) {
  return problem.batch->simpler_values ? problem.batch->simpler_values(value) : Numbers();
}

}  // namespace

const ProblemKind& BatchKind() {
  static constexpr ProblemKind kKind = {
      .add_tests = AddBatchTests,
      .read_tests = ReadBatchTest,
      .parse_secret = RefuseSecret,
      .answer =
          [](const Problem& problem, const Numbers& input) {
            return problem.batch->reference ? problem.batch->reference(input) : Numbers();
          },
      .text = [](const Numbers& input) { return InputText(input); },
      .simpler_values = SimplerBatchValues,
      .try_test = TryBatch,
      .counts_queries = false};
  return kKind;
}

}  // namespace digitlab
