#include "bench/measure/contenders/failure_text.h"

#include "absl/strings/str_format.h"
#include "bench/judge/grading/judging.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {

std::string FailureOn(const Task& task, const Test& test, const Outcome& outcome) {
  constexpr std::size_t kMaxShown = 20;
  std::string where = "the secret " + test.input;
  if (!task.plan.has_sizes || !task.counted_input) {
    where = Whence(test);
  } else if (!task.game) {
    where = test.size <= kMaxShown
                ? absl::StrFormat("the input %d / %s", test.size, TrimSpaces(AfterTheCount(test)))
                : absl::StrFormat("%s, %s = %s", test.name, task.size_name, WithCommas(test.size));
  }
  return absl::StrFormat("%s on %s: %s", VerdictName(outcome.verdict), where, outcome.reason);
}

absl::Status JudgeOnOneTest(const Arena& arena, BuiltSubmission& program, const Test& test) {
  const TestPlan plan{.tests = {test}, .has_sizes = program.task.plan.has_sizes};
  ASSIGN_OR_RETURN(const Judgement judgement, JudgeBuilt(arena, plan, program));
  const std::optional<Counterexample>& example = judgement.counterexample;
  if (!example) return absl::OkStatus();
  Outcome outcome = example->outcome;
  outcome.reason = judgement.reason;
  return WrongAnswer(FailureOn(program.task, example->test, outcome));
}

}  // namespace digitlab
