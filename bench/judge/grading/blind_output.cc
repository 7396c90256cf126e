#include "bench/judge/grading/blind_output.h"

#include <algorithm>

#include "bench/judge/grading/answer_check.h"
#include "common/model/sort_by.h"

namespace digitlab {
namespace {

constexpr std::size_t kFewestWrongOutputs = 3;

bool AllStartAlike(std::vector<std::string> openings) {
  Sort(openings);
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
    answers.push_back(OutputOpening(RightAnswer(*test)));
    outputs.push_back(answers.back());
  }
  for (const Test* test : failed_) answers.push_back(OutputOpening(RightAnswer(*test)));
  return AllStartAlike(outputs) && !AllStartAlike(answers);
}

}  // namespace digitlab
