#include "bench/judge/grading/blind_output.h"

#include "bench/task/answer_check.h"

namespace digitlab {

void BlindOutputWatch::Openings::Add(const std::string& opening) {
  if (opening.starts_with(longest)) longest = opening;
  alike &= longest.starts_with(opening);
}

void BlindOutputWatch::See(const Test& test, const Outcome& outcome) {
  const std::string answer = OutputOpening(test.answer);
  answers_.Add(answer);
  outputs_.Add(outcome.Passed() ? answer : outcome.opening);
  if (outcome.Passed()) return;
  ++wrong_outputs_;
  if (outcome.opening.empty()) outputs_.alike = false;  // It failed in another way.
}

bool BlindOutputWatch::IgnoresItsInput() const {
  constexpr std::size_t kFewestWrongOutputs = 3;
  return wrong_outputs_ >= kFewestWrongOutputs && outputs_.alike && !answers_.alike;
}

}  // namespace digitlab
