#include <numeric>
#include <set>
#include <utility>

#include "absl/strings/str_format.h"
#include "bench/judge/grading/problem_kind.h"
#include "common/io/secret_reader.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

bool AddGames(const Problem& problem, std::optional<std::size_t> given, TestMaker& maker) {
  if (given) {
    maker.AddEveryShape(*given);
    return false;
  }
  maker.AddSamples();
  for (const Subtask& subtask : problem.interactive->subtasks) {
    const int middle = (subtask.min_size + subtask.max_size) / 2;
    // The shortest secrets are the cheapest, and the easiest to win by luck.
    const int others = std::cmp_equal(subtask.min_size, problem.min_size) ? 4 : 1;
    for (const int size : std::set{subtask.min_size, middle}) maker.AddSome(size, others);
    maker.AddEveryShape(subtask.max_size);
  }
  for (int more = 0; more < 3; ++more) maker.AddSome(problem.max_size, 0);
  return true;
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
