#include "bench/judge/grading/explain_failure.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "bench/judge/grading/file_advice.h"
#include "bench/judge/grading/reference.h"
#include "bench/judge/grading/time_growth.h"
#include "bench/run/compile/diagnosis.h"
#include "bench/run/compile/suspects.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Shrinking ends early once its runs have taken this many time limits.
constexpr double kShrinkTimeLimits = 8;
// No method is too slow for an input of this size.
constexpr std::size_t kTinySize = 10;
// A program that timed out runs this share of its limit again: long enough to get stuck.
constexpr double kShareToGetStuck = 0.3;

bool FoundTheSecret(const Outcome& outcome) {
  return !outcome.game.turns.empty() && outcome.game.turns.back().reply == 0;
}

absl::Status ShrinkExample(const Arena& arena, BuiltSubmission& program, Counterexample& example) {
  const double limit = program.limits.seconds;
  double seconds_left = kShrinkTimeLimits * std::max(limit, 1.0);
  absl::Status machine;
  const Test failing = example.test;
  program.task.shrink(failing, [&](Test test) {
    if (!machine.ok() || seconds_left <= 0) return false;
    if (ReferenceProgram* reference = arena.Reference()) {
      double seconds = 0;
      const absl::StatusOr<bool> answered = reference->TryToAnswer(test, seconds);
      seconds_left -= seconds;
      machine = answered.status();
      if (!answered.value_or(false)) return false;
    }
    absl::StatusOr<Outcome> outcome = TryTest(program, test);
    machine = outcome.status();
    if (!outcome.ok()) return false;
    seconds_left -= outcome->timed_out ? 2 * limit : outcome->cpu_seconds;
    // It must stay the same fault.
    if (outcome->verdict != example.outcome.verdict ||
        FoundTheSecret(*outcome) != FoundTheSecret(example.outcome)) {
      return false;
    }
    example.test = std::move(test);
    example.outcome = *std::move(outcome);
    return true;
  });
  return machine;
}

// What happened, without the general advice that follows it.
std::string Symptom(const Outcome& outcome) {
  if (outcome.verdict == Verdict::kWA) return outcome.reason;
  return outcome.verdict == Verdict::kRE ? "crashed"
                                         : outcome.reason.substr(0, outcome.reason.find(':'));
}

// Runs the example again under the sanitizers, and returns what they printed.
absl::StatusOr<std::string> RunChecked(const Arena& arena, const BuiltSubmission& program,
                                       const Counterexample& example) {
  const double stop = example.outcome.timed_out ? kShareToGetStuck * program.limits.seconds : 0;
  ASSIGN_OR_RETURN(BuiltSubmission checked,
                   arena.Enter(program.sources, {.sanitize = true, .stop_seconds = stop}));
  if (!checked.built.failure.empty()) return "";
  checked.limits.seconds = 5 + 5 * checked.limits.seconds;
  checked.limits.memory_mb = 500 + 4 * checked.limits.memory_mb;
  // The sanitizers take stack of their own, and must not overflow one that was enough.
  if (!example.outcome.crashed) checked.limits.stack_mb *= 8;
  ASSIGN_OR_RETURN(const Outcome again, TryTest(checked, example.test));
  return again.errors;
}

// Whether the report holds a fault, which is then in the reason.
bool AddFinding(const std::string& report, const BuiltSubmission& program, Outcome& outcome) {
  if (program.sources.language == Language::kPython ||
      !StoppingPlace(report, program.sources).empty())
    return false;
  const std::string finding = SanitizerFinding(report, program.sources);
  const bool named = absl::StrContains(finding, "): ");
  if (outcome.crashed && RanOutOfMemory(report)) {
    outcome.verdict = Verdict::kMLE;
    outcome.reason = absl::StrFormat("asked for far more memory than the limit of %g MB %s",
                                     program.limits.memory_mb, finding);
    return true;
  }
  if (!outcome.crashed) {
    if (named) outcome.reason = Symptom(outcome) + "; it goes wrong " + finding;
  } else if (named && outcome.errors.empty()) {
    outcome.reason = "crashed " + finding;
  } else if (!finding.empty()) {
    outcome.reason += ", " + finding;
  }
  return named;
}

// Why the size of the input cannot be what made it run out of time; empty if it can.
std::string WhyNotJustSlow(const BuiltSubmission& program, const TestPlan& plan,
                           const Judgement& judgement) {
  const std::size_t size = judgement.counterexample->test.size;
  // Another problem may call for a search that is slow on ten, and quick on the next test of them.
  if (size == 0 || !program.task.counted_input) return "";
  const std::string size_text = program.task.size_name + " = " + WithCommas(size);
  if (size <= kTinySize) return " with only " + size_text;
  for (std::size_t at = 0; at < plan.tests.size(); ++at) {
    const TestResult& result = judgement.results[at];
    if (result.Passed() && plan.tests[at].size >= size &&
        result.cpu_seconds < program.limits.seconds / 20) {
      return ", though it was quick on another test with " + size_text;
    }
  }
  return "";
}

absl::Status FindCause(const Arena& arena, const TestPlan& plan, const BuiltSubmission& program,
                       const ScannedSources& code, Judgement& judgement) {
  Outcome& outcome = judgement.counterexample->outcome;
  const std::vector<Suspect> suspects = FindSuspects(code, program.built.warnings);
  const bool suspected = !suspects.empty() && suspects.front().harmful;
  const bool too_long = outcome.verdict == Verdict::kTLE;
  const std::string stuck = too_long ? WhyNotJustSlow(program, plan, judgement) : "";

  const Language language = program.sources.language;
  const bool worth_a_run = language == Language::kCpp || language == Language::kC
                               ? outcome.crashed || too_long || suspected || CopiesText(code)
                               : language == Language::kPython && !stuck.empty();
  ASSIGN_OR_RETURN(const std::string report,
                   worth_a_run ? RunChecked(arena, program, *judgement.counterexample) : "");
  if (too_long && stuck.empty() && judgement.counterexample->test.size > 0) {
    outcome.reason.insert(Symptom(outcome).size(), TimeGrowth(program.task, plan, judgement));
  }
  if (AddFinding(report, program, outcome) && !outcome.crashed) return absl::OkStatus();

  if (too_long && (!stuck.empty() || (suspected && suspects.front().certain))) {
    const std::string place = StoppingPlace(report, program.sources);
    outcome.reason = Symptom(outcome) + stuck + ": look for an endless loop" +
                     (place.empty() ? "" : "; it was stopped at " + place);
  }
  if (suspected) outcome.reason += "; a likely cause is on " + suspects.front().advice;
  return absl::OkStatus();
}

}  // namespace

absl::Status ExplainFailure(const Arena& arena, const TestPlan& plan, BuiltSubmission& program,
                            Judgement& judgement) {
  Counterexample& example = *judgement.counterexample;
  Outcome& outcome = example.outcome;
  const ScannedSources code(program.sources);
  const std::string file_advice = program.task.game ? GameFileAdvice(code, outcome)
                                                    : BatchFileAdvice(code, program.task, outcome);
  if (!file_advice.empty()) {
    outcome.reason = Symptom(outcome) + "; " + file_advice;
    return absl::OkStatus();
  }
  if (plan.has_sizes && (outcome.verdict == Verdict::kWA || outcome.verdict == Verdict::kRE)) {
    RETURN_IF_ERROR(ShrinkExample(arena, program, example));
  }
  return FindCause(arena, plan, program, code, judgement);
}

}  // namespace digitlab
