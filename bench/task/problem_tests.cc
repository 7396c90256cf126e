#include "bench/task/problem_tests.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/io/secret_reader.h"
#include "common/io/text_solver.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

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
  std::vector<Test> tests = {MakeTest(problem, name, parsed.numbers)};
  tests.front().path = path;
  return tests;
}

absl::StatusOr<std::vector<Test>> SecretTests(const Problem& problem, const std::string& path) {
  ASSIGN_OR_RETURN(const std::vector<SecretInFile> secrets, ReadSecrets(problem, path));
  const std::string file = Printable(std::filesystem::path(path).filename().string());
  std::vector<Test> tests;
  tests.reserve(secrets.size());
  for (const SecretInFile& secret : secrets) {
    tests.push_back(MakeTest(problem, absl::StrFormat("%s:%d", file, secret.line), secret.digits));
  }
  return tests;
}

}  // namespace

Test MakeTest(const Problem& problem, std::string name, const Numbers& input) {
  if (!problem.batch) return {std::move(name), input.size(), SecretText(input)};
  const SolveFunction reference = problem.batch->reference;
  return {std::move(name), input.size(), InputText(input),
          reference != nullptr ? AnswerText(reference(input)) : ""};
}

Test GenerateTest(const Problem& problem, const Shape& shape, std::size_t size,
                  std::uint64_t seed) {
  Test test = MakeTest(problem, shape.name, Generate(shape, size, seed));
  test.gen_flags = absl::StrFormat("--size %d --shape %s --seed %d", size, shape.name, seed);
  return test;
}

Numbers InputNumbers(const Problem& problem, const Test& test) {
  if (problem.batch) return NumbersOfAnswer(AfterTheCount(test));
  Numbers digits;
  for (const char digit : test.input) digits.push_back(digit - '0');
  return digits;
}

absl::StatusOr<std::vector<Test>> ReadTests(const Problem& problem, const std::string& path) {
  return problem.batch ? ReadBatchTest(problem, path) : SecretTests(problem, path);
}

}  // namespace digitlab
