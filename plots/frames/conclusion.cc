#include "plots/frames/conclusion.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"

namespace digitlab {
namespace {

bool IsBuiltIn(const Walkthrough& side) { return side.approach->files.empty(); }

// Someone's own file is not run again for this.
std::string FixedCostSentence(const Explanation& explanation, const Walkthrough& side) {
  if (!IsBuiltIn(side) || explanation.input.size() < 3 || side.Work() == 0) return "";
  const absl::StatusOr<Explanation> least =
      ExplainApproaches(*explanation.problem, {side.approach}, {explanation.input.front()});
  if (!least.ok() || least->sides[0].Work() * 4 < side.Work() * 3) return "";
  return absl::StrCat(" ", side.approach->name, " takes ", WithCommas(least->sides[0].Work()),
                      " even for one number, so little of its count comes from the size.");
}

// Empty unless both were timed, in the same way.
std::string TimesSentence(const ProblemResults& problem, const Explanation& explanation) {
  const Measurement* fast = nullptr;
  const Measurement* slow = nullptr;
  std::optional<std::size_t> smallest;
  for (const Measurement* row : TimeSweep(problem, explanation.sides[0].approach->name)) {
    const Measurement* rival = FindTime(problem, explanation.sides[1].approach->name, row->size);
    if (rival == nullptr) continue;
    smallest = smallest.value_or(row->size);
    fast = row;
    slow = rival;
  }
  if (!smallest) return "";
  if (slow->timing.median < fast->timing.median) std::swap(fast, slow);
  const auto size = [&](std::size_t n) { return problem.size_name + " = " + WithCommas(n); };
  if (Tied(fast->timing, slow->timing))
    return " In our measured times, the two are level at " + size(fast->size) + ".";

  const std::size_t from = Overtakes(problem, fast->name, slow->name).value();
  const std::string lead =
      from == *smallest ? fast->name + " is the faster at every size from " + size(from)
                        : absl::StrCat(fast->name, " overtakes ", slow->name, " at ", size(from));
  return absl::StrCat(" In our measured times, ", lead, ", and at ", size(fast->size), " it takes ",
                      FormatSeconds(fast->timing.median), " against ",
                      FormatSeconds(slow->timing.median), ".");
}

}  // namespace

std::string Conclude(const Explanation& explanation, const Results& measured) {
  if (explanation.sides.size() != 2) return "";
  const Walkthrough& one = explanation.sides[0];
  const Walkthrough& other = explanation.sides[1];
  if (one.failed && other.failed) return "Both failed, so their counts say nothing.";
  if (one.failed || other.failed) {
    return (one.failed ? one : other).approach->name + " failed, so its count says nothing. Only " +
           (one.failed ? other : one).approach->name + " finished.";
  }
  if (!explanation.problem->batch) return "";

  const auto problem =
      std::ranges::find(measured.problems, explanation.problem->name, &ProblemResults::name);
  const bool timed = problem != measured.problems.end() && IsBuiltIn(one) && IsBuiltIn(other);
  const std::string times = timed ? TimesSentence(*problem, explanation) : "";
  return absl::StrCat(
      "At ", explanation.problem->size_name, " = ", explanation.input.size(), ", ",
      one.approach->name, " took ", explanation.Work(one.Work()), " and ", other.approach->name,
      " ", WithCommas(other.Work()), ".", FixedCostSentence(explanation, one),
      FixedCostSentence(explanation, other), " A count is not a time.",
      times.empty() ? " To time the two on larger inputs, use digitlab compare." : times);
}

}  // namespace digitlab
