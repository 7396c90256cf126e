#include "bench/judge/grading/blind_output.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "common/model/sort_by.h"

namespace digitlab {
namespace {

constexpr std::size_t kOpeningWords = 1000;
constexpr std::size_t kFewestWrongOutputs = 3;

void AddAnswers(const std::vector<const Test*>& tests, std::vector<std::string>& openings) {
  for (const Test* test : tests) {
    if (test->given_answer) {
      openings.push_back(OutputOpening(*test->given_answer));
      continue;
    }
    std::string& opening = openings.emplace_back();
    for (std::size_t at = 0; at < std::min(test->answer.size(), kOpeningWords); ++at) {
      absl::StrAppend(&opening, test->answer[at], " ");
    }
  }
}

bool AllStartAlike(std::vector<std::string> openings) {
  Sort(openings);
  return std::ranges::all_of(
      openings, [&](const std::string& opening) { return openings.back().starts_with(opening); });
}

}  // namespace

void BlindOutputWatch::See(const Test& test, const Outcome& outcome) {
  (outcome.Passed() ? passed_ : failed_).push_back(&test);
  if (outcome.Passed()) return;
  failed_otherwise_ |= outcome.opening.empty();
  wrong_outputs_.push_back(outcome.opening);
}

bool BlindOutputWatch::IgnoresItsInput() const {
  if (failed_otherwise_ || wrong_outputs_.size() < kFewestWrongOutputs) return false;
  std::vector<std::string> outputs = wrong_outputs_;
  AddAnswers(passed_, outputs);
  std::vector<std::string> answers;
  AddAnswers(passed_, answers);
  AddAnswers(failed_, answers);
  return AllStartAlike(outputs) && !AllStartAlike(answers);
}

std::string OutputOpening(std::string_view output) {
  std::string opening;
  std::size_t words = 0;
  for (const auto word : absl::StrSplit(absl::string_view(output.data(), output.size()),
                                        absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty())) {
    absl::StrAppend(&opening, word.substr(0, 40), " ");
    if (++words == kOpeningWords) break;
  }
  return opening;
}

}  // namespace digitlab
