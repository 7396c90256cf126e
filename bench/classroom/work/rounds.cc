#include "bench/classroom/work/rounds.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "bench/classroom/quotas.h"
#include "bench/classroom/work/judging.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

constexpr double kMaxRoundSeconds = 10;
constexpr double kMaxRoundMegabytes = 1024;

absl::Status CheckLargestTest(const ServedProblem& problem, std::size_t size) {
  if (problem.max_size == 0)
    return BadInput(problem.name + " has no shapes, so its tests have no sizes to choose from");
  const std::size_t least = problem.folder ? problem.min_size : problem.max_size;
  const std::size_t most = problem.folder ? std::max(problem.max_size, kMaxTestedSize)
                                          : LargestSize(*problem.built_in, kMaxTestedSize);
  if (size >= least && size <= most) return absl::OkStatus();
  return BadInput(absl::StrCat("for ", problem.name, ", the largest test runs from ",
                               WithCommas(least), " to ", WithCommas(most)));
}

absl::Status CheckTerms(const ServedProblem& problem, const Terms& terms) {
  const double seconds = std::max(kMaxRoundSeconds, problem.terms.seconds);
  const double megabytes = std::max(kMaxRoundMegabytes, problem.terms.memory_mb);
  if (terms.seconds > seconds || terms.memory_mb > megabytes) {
    return BadInput(
        absl::StrCat("a round allows up to ", seconds, " seconds and ", megabytes, " MB"));
  }
  RETURN_IF_ERROR(
      OverrideLimits({}, {"", terms.seconds, terms.memory_mb, terms.stack_mb}).status());
  if (terms.size > 0) RETURN_IF_ERROR(CheckLargestTest(problem, terms.size));
  return problem.folder ? TaskOf(problem, terms).status() : absl::OkStatus();
}

// The limits that suit a folder suit no other problem.
Round WithProblem(const Problems& problems, Round round, const std::string& name) {
  if (name == round.problem) return round;
  for (const ServedProblem& problem : problems.All()) {
    if (problem.built_in == nullptr && (problem.name == name || problem.name == round.problem))
      round.terms = {};
  }
  round.problem = name;
  round.changed_limits.clear();
  return round;
}

}  // namespace

Terms TermsFor(const ServedProblem& problem, const Round& round) {
  if (!round.problem.empty() && round.problem != problem.name) return problem.terms;
  if (!problem.folder) return round.terms;
  Json terms = problem.terms;
  for (const std::string& key : round.changed_limits) terms[key] = Json(round.terms)[key];
  return terms;
}

absl::StatusOr<Round> ChangedRound(const Problems& problems, const Round& before,
                                   const Json& change) {
  Json changed = before;
  changed.merge_patch(change);
  const Round start = WithProblem(problems, before, changed.value("problem", ""));
  changed = start;
  changed.merge_patch(change);
  Round round = changed;
  round.held_back = start.held_back;
  round.changed_limits = start.changed_limits;
  for (const char* key : {"seconds", "memory_mb", "stack_mb", "size"}) {
    if (change.contains("terms") && change["terms"].contains(key)) round.changed_limits.insert(key);
    if (!changed["terms"].contains(key)) round.changed_limits.erase(key);
  }

  if (round.problem.empty()) {
    if ((round.hold_back && !before.hold_back) || round.terms.size > 0) {
      return BadInput("choose one problem, to hold its solutions back or to set its largest test");
    }
    for (const ServedProblem& problem : problems.All()) {
      if (!problem.Gone()) RETURN_IF_ERROR(CheckTerms(problem, TermsFor(problem, round)));
    }
  } else {
    ASSIGN_OR_RETURN(const ServedProblem* problem, problems.FindServed(round.problem));
    RETURN_IF_ERROR(CheckHasAnswers(*problem));
    round.problem = problem->name;
    round.terms = TermsFor(*problem, round);
    RETURN_IF_ERROR(CheckTerms(*problem, round.terms));
    if (!problem->approaches.empty()) round.held_back.insert(round.problem);
  }
  if (!round.hold_back) round.held_back.clear();
  return round;
}

absl::Status Reconcile(Store& store, Problems& problems) {
  Round round = store.CurrentRound();
  ASSIGN_OR_RETURN(std::vector<std::string> names, store.AttemptedProblems());
  if (!round.problem.empty()) names.push_back(round.problem);
  problems.Remember(names);
  for (const ServedProblem& problem : problems.All()) {
    if (problem.built_in != nullptr) continue;
    RETURN_IF_ERROR(
        store.UseEdition(problem.name, problem.Gone() ? "" : problem.folder->Edition()));
    if (problem.name != round.problem) continue;
    const absl::StatusOr<Round> same = ChangedRound(problems, round, Json::object());
    if (!same.ok() && !absl::IsInvalidArgument(same.status())) return same.status();
    if (!same.ok()) Note("The round is now for any problem, since " + Message(same.status()) + ".");
    round = same.value_or(WithProblem(problems, round, ""));
    RETURN_IF_ERROR(store.SetRound(round));
  }
  const ServedProblem& first = problems.All().front();
  if (first.folder && !round.problem.empty() && round.problem != first.name) {
    Note("The round's problem is still " + round.problem + ": choose " + first.name +
         " on the teacher's page.");
  }
  return absl::OkStatus();
}

}  // namespace digitlab::classroom
