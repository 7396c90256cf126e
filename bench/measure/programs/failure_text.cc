#include "bench/measure/programs/failure_text.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/judge/judging.h"
#include "common/text/text_format.h"

namespace digitlab {

std::string FailureOn(const Problem& problem, const Test& test, const Outcome& outcome) {
  constexpr std::size_t kMaxShown = 20;
  std::string where = "the secret " + SecretText(test.input);
  if (problem.batch) {
    where = test.input.size() <= kMaxShown
                ? absl::StrFormat("the input %d / %s", test.input.size(),
                                  absl::StrJoin(test.input, " "))
                : absl::StrFormat("%s, %s = %s", test.name, problem.size_name,
                                  WithCommas(test.input.size()));
  }
  return absl::StrFormat("%s on %s: %s", VerdictName(outcome.verdict), where, outcome.reason);
}

absl::Status JudgeOnOneTest(const Arena& arena, BuiltSubmission& program, const Test& test) {
  const TestPlan plan{{test}};
  ASSIGN_OR_RETURN(const Judgement judgement, JudgeBuilt(arena, plan, program));
  const std::optional<Counterexample>& example = judgement.counterexample;
  if (!example) return absl::OkStatus();
  Outcome outcome = example->outcome;
  outcome.reason = judgement.reason;
  return WrongAnswer(FailureOn(program.problem, example->test, outcome));
}

}  // namespace digitlab
