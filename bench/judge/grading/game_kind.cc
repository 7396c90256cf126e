#include <algorithm>
#include <numeric>
#include <set>

#include "absl/strings/str_format.h"
#include "bench/judge/grading/problem_kind.h"
#include "common/io/secret_reader.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

void AddGames(const Problem& problem, const std::vector<Subtask>& subtasks, TestMaker& maker) {
  const bool one_size = subtasks.front().min_size == subtasks.back().max_size;
  if (!one_size) maker.AddSamples();
  for (const auto [smallest, largest, points] : subtasks) {
    for (std::size_t size = smallest; size <= std::min(largest, kTinySecretSize); ++size)
      maker.AddEverySecret(size);
    for (const std::size_t size : std::set{smallest, (smallest + largest) / 2}) {
      if (size > kTinySecretSize && size < largest) maker.AddSome(size, 1);
    }
    if (largest > kTinySecretSize) maker.AddEveryShape(largest);
  }
  for (int more = 0; !one_size && more < 3; ++more) maker.AddSome(problem.max_size, 0);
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

Numbers SmallerDigits(const Problem& /*problem*/, Number digit) {
  Numbers digits(digit);
  std::iota(digits.begin(), digits.end(), 0);
  return digits;
}

absl::StatusOr<Outcome> TrySecret(BuiltSubmission& program, const Test& test) {
  ASSIGN_OR_RETURN(const auto referee,
                   program.problem.interactive->referee(SecretText(test.input)));
  return TryGame(program, *referee);
}

}  // namespace

const ProblemKind& GameKind() {
  static constexpr ProblemKind kKind = {
      .add_tests = AddGames,
      .read_tests = SecretTests,
      .parse_secret = ParseSecret,
      .answer = [](const Problem& /*problem*/, const Numbers& /*input*/) { return Numbers(); },
      .text = SecretText,
      .simpler_values = SmallerDigits,
      .try_test = TrySecret,
      .counts_queries = true};
  return kKind;
}

}  // namespace digitlab
