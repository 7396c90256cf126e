#include "bench/judge/judge.h"

#include <algorithm>
#include <mutex>

#include "absl/strings/str_format.h"
#include "bench/judge/feedback/diagnosis.h"
#include "bench/judge/grading/shrink.h"
#include "common/os/parallel.h"

namespace digitlab {
namespace {

constexpr int kMaxTimeOuts = 2;
// Shrinking ends early once its runs have taken this many time limits.
constexpr double kShrinkTimeLimits = 8;

void AddWarning(const std::string& warning, Judgement& judgement) {
  if (!warning.empty() && std::ranges::count(judgement.warnings, warning) == 0) {
    judgement.warnings.push_back(warning);
  }
}

absl::Status RunTests(BuiltSubmission& program, const TestPlan& plan, Judgement& judgement) {
  int time_outs = 0;
  for (const Test& test : plan.tests) {
    TestResult& result = judgement.results.emplace_back();
    if (time_outs == kMaxTimeOuts) continue;  // No test from here on is smaller.
    ASSIGN_OR_RETURN(Outcome outcome, TryTest(program, test));
    result = {outcome.verdict, outcome.cpu_seconds, outcome.memory_bytes,
              outcome.game.turns.size()};
    time_outs += outcome.timed_out ? 1 : 0;
    if (!outcome.io.empty()) judgement.io = outcome.io;
    AddWarning(outcome.warning, judgement);
    if (!outcome.Passed() && !judgement.counterexample) {
      judgement.counterexample = {test, std::move(outcome), &test};
    }
  }
  return absl::OkStatus();
}

bool FoundTheSecret(const Outcome& outcome) {
  return !outcome.game.turns.empty() && outcome.game.turns.back().reply == 0;
}

absl::Status ShrinkExample(BuiltSubmission& program, Counterexample& example) {
  const double limit = program.limits.seconds;
  double seconds_left = kShrinkTimeLimits * std::max(limit, 1.0);
  absl::Status machine;
  Shrink(program.problem, example.test.input, [&](const Numbers& input) {
    if (!machine.ok() || seconds_left <= 0) return false;
    Test test = MakeTest(program.problem, example.origin->name, input);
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

// Runs the example again under the sanitizers, and adds what they find to its reason.
absl::Status LocateCrash(const Arena& arena, const Sources& sources, Counterexample& example) {
  ASSIGN_OR_RETURN(BuiltSubmission checked, arena.Enter(sources, {.sanitize = true}));
  if (!checked.built.failure.empty()) return absl::OkStatus();
  const double memory_mb = checked.limits.memory_mb;
  checked.limits.seconds = 5 + 5 * checked.limits.seconds;
  checked.limits.memory_mb = 500 + 4 * memory_mb;
  ASSIGN_OR_RETURN(const Outcome again, TryTest(checked, example.test));
  Outcome& outcome = example.outcome;
  const std::string finding = SanitizerFinding(again.errors, sources);
  if (RanOutOfMemory(again.errors)) {
    outcome.verdict = Verdict::kMLE;
    outcome.reason =
        absl::StrFormat("asked for far more memory than the limit of %g MB %s", memory_mb, finding);
  } else if (finding.find("): ") != std::string::npos && outcome.errors.empty()) {
    outcome.reason = "crashed " + finding;
  } else if (!finding.empty()) {
    outcome.reason += ", " + finding;
  }
  return absl::OkStatus();
}

absl::Status ExplainFailure(const Arena& arena, BuiltSubmission& program, Judgement& judgement) {
  Counterexample& example = *judgement.counterexample;
  const Verdict first = example.outcome.verdict;
  if (first == Verdict::kWA || first == Verdict::kRE) {
    RETURN_IF_ERROR(ShrinkExample(program, example));
  }
  const Language language = program.sources.language;
  if (example.outcome.crashed && (language == Language::kCpp || language == Language::kC)) {
    RETURN_IF_ERROR(LocateCrash(arena, program.sources, example));
  }
  judgement.verdict = example.outcome.verdict;
  judgement.reason = example.outcome.reason;
  std::ranges::find_if_not(judgement.results, &TestResult::Passed)->verdict = judgement.verdict;
  return absl::OkStatus();
}

// The secret is fixed in the real task, so this game earns no points.
absl::Status PlayAdversary(BuiltSubmission& program, Judgement& judgement) {
  const auto make = program.problem.interactive->adversary;
  if (make == nullptr) return absl::OkStatus();
  const auto adversary = make(static_cast<int>(judgement.largest_size));
  ASSIGN_OR_RETURN(const Outcome outcome, TryGame(program, *adversary));
  if (outcome.Passed()) {
    judgement.queries->adversary = outcome.game.turns.size();
  } else if (judgement.verdict == Verdict::kAC) {
    AddWarning(
        "the adversary beat it, with the secret " + outcome.game.secret + ": " + outcome.reason,
        judgement);
  }
  return absl::OkStatus();
}

absl::StatusOr<Judgement> JudgeSubmission(const Arena& arena, const TestPlan& plan,
                                          const Submission& submission) {
  Judgement judgement{.verdict = Verdict::kCE};
  if (const absl::StatusOr<Sources> sources = LoadSources(submission); sources.ok()) {
    ASSIGN_OR_RETURN(judgement, JudgeSources(arena, plan, *sources));
  } else {
    judgement.reason = "its file cannot be read, or is far too large for a program";
    judgement.compiler_log = Message(sources.status());
  }
  judgement.submission = submission;
  return judgement;
}

}  // namespace

absl::StatusOr<Judgement> JudgeSources(const Arena& arena, const TestPlan& plan,
                                       const Sources& sources, const BuildOptions& options) {
  ASSIGN_OR_RETURN(BuiltSubmission program, arena.Enter(sources, options));
  return JudgeBuilt(arena, plan, program);
}

absl::StatusOr<Judgement> JudgeBuilt(const Arena& arena, const TestPlan& plan,
                                     BuiltSubmission& program) {
  if (!program.built.failure.empty()) {
    return Judgement{.verdict = RanOutOfMemory(program.built.log) ? Verdict::kMLE : Verdict::kCE,
                     .reason = program.built.failure,
                     .compiler_log = program.built.log};
  }
  Judgement judgement;
  RETURN_IF_ERROR(RunTests(program, plan, judgement));
  Score(program.problem, plan, judgement);
  if (judgement.counterexample) {
    RETURN_IF_ERROR(ExplainFailure(arena, program, judgement));
  }
  if (judgement.queries) {
    RETURN_IF_ERROR(PlayAdversary(program, judgement));
  }
  return judgement;
}

absl::StatusOr<std::vector<Judgement>> JudgeAll(const Arena& arena, const TestPlan& plan,
                                                const std::vector<Submission>& programs,
                                                const std::function<void(std::size_t)>& starting) {
  std::vector<Judgement> judgements(programs.size());
  std::mutex announcing;
  RETURN_IF_ERROR(ForEachInParallel(programs.size(), [&](std::size_t index) -> absl::Status {
    {
      const std::scoped_lock lock(announcing);
      starting(index);
    }
    ASSIGN_OR_RETURN(judgements[index], JudgeSubmission(arena, plan, programs[index]));
    return absl::OkStatus();
  }));
  return judgements;
}

}  // namespace digitlab
