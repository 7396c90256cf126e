#include "bench/judge/grading/blind_output.h"

#include <algorithm>

#include "bench/task/answer_check.h"

namespace digitlab {
namespace {

constexpr std::size_t kFewestWrongOutputs = 3;

bool AllStartAlike(std::vector<std::string> openings) {
  std::ranges::sort(openings);
  return std::ranges::all_of(
      openings, [&](const std::string& opening) { return openings.back().starts_with(opening); });
}

}  // namespace

void BlindOutputWatch::See(const Test& test, const Outcome& outcome) {
  (outcome.Passed() ? passed_ : failed_).push_back(&test);
  if (!outcome.Passed()) wrong_outputs_.push_back(outcome.opening);
}

bool BlindOutputWatch::IgnoresItsInput() const {
  if (wrong_outputs_.size() < kFewestWrongOutputs || std::ranges::count(wrong_outputs_, "") > 0) {
    return false;
  }
  std::vector<std::string> outputs = wrong_outputs_;
  std::vector<std::string> answers;
  for (const Test* test : passed_) {
    answers.push_back(OutputOpening(test->answer));
    outputs.push_back(answers.back());
  }
  for (const Test* test : failed_) answers.push_back(OutputOpening(test->answer));
  return AllStartAlike(outputs) && !AllStartAlike(answers);
}

}  // namespace digitlab
