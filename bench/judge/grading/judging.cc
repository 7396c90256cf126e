#include "bench/judge/grading/judging.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "absl/strings/match.h"
#include "bench/judge/grading/blind_output.h"
#include "bench/judge/grading/explain_failure.h"
#include "bench/run/compile/diagnosis.h"
#include "bench/run/compile/suspects.h"
#include "common/os/parallel.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxTimeOuts = 2;
constexpr int kMaxSuspects = 3;

void AddWarning(const std::string& warning, Judgement& judgement) {
  if (!warning.empty() && std::ranges::count(judgement.warnings, warning) == 0) {
    judgement.warnings.push_back(warning);
  }
}

// Tests with the same number are won or lost together: a subtask's, or the samples.
std::size_t GroupOf(const TestPlan& plan, std::size_t at) {
  const Test& test = plan.tests[at];
  if (plan.subtasks.empty()) return at;
  if (test.sample) return plan.subtasks.size();
  return std::ranges::count_if(plan.subtasks, [&](const Subtask& subtask) {
    return subtask.max_size < plan.SizeToScore(test);
  });
}

absl::Status RunTests(BuiltSubmission& program, const TestPlan& plan, BlindOutputWatch& outputs,
                      Judgement& judgement) {
  std::set<std::size_t> timed_out;
  for (std::size_t at = 0; at < plan.tests.size(); ++at) {
    const Test& test = plan.tests[at];
    const std::size_t group = GroupOf(plan, at);
    TestResult& result = judgement.results.emplace_back();
    // No later test is smaller.
    const bool ruled_out = timed_out.contains(group) || timed_out.size() == kMaxTimeOuts;
    if (ruled_out && (plan.has_sizes || plan.only_for_verdicts)) continue;
    ASSIGN_OR_RETURN(Test loaded, Loaded(test));
    ASSIGN_OR_RETURN(Outcome outcome, TryTest(program, loaded));
    result = {outcome.verdict, outcome.cpu_seconds, outcome.memory_bytes, outcome.queries};
    outputs.See(loaded, outcome);
    if (outcome.timed_out) timed_out.insert(group);
    if (!outcome.io.empty()) judgement.io = outcome.io;
    AddWarning(outcome.warning, judgement);
    if (!outcome.Passed() && !judgement.counterexample) {
      judgement.counterexample = {std::move(loaded), std::move(outcome), &test};
    }
  }
  return absl::OkStatus();
}

void AddSuspects(const BuiltSubmission& program, Judgement& judgement) {
  int room = kMaxSuspects;
  for (const Suspect& suspect :
       FindSuspects(ScannedSources(program.sources), program.built.warnings)) {
    const bool told = absl::StrContains(judgement.reason, suspect.advice);
    if (!told && (suspect.certain || judgement.verdict != Verdict::kAC) && room-- > 0) {
      AddWarning(suspect.advice, judgement);
    }
  }
}

// Even a crash's message could hold the test, if the program put it there.
void KeepSecret(Judgement& judgement) {
  judgement.reason =
      "it fails a secret test, which is not shown; try the cases at the edges of the statement";
  judgement.counterexample.reset();
}

// The secret is fixed in the real task, so this game earns no points.
absl::Status PlayAdversary(BuiltSubmission& program, Judgement& judgement) {
  const auto& make = program.task.game->adversary;
  if (make == nullptr) return absl::OkStatus();
  const auto adversary = make(static_cast<int>(judgement.largest_size));
  ASSIGN_OR_RETURN(const Outcome outcome, TryGame(program, *adversary));
  judgement.queries->lost_to_adversary = !outcome.Passed();
  if (outcome.Passed()) {
    judgement.queries->adversary = std::max(outcome.game.turns.size(), judgement.queries->worst);
  } else if (judgement.verdict == Verdict::kAC) {
    AddWarning(
        "the adversary beat it, with the secret " + outcome.game.secret + ": " + outcome.reason,
        judgement);
  }
  return absl::OkStatus();
}

absl::StatusOr<Judgement> JudgeSubmission(const Arena& arena, const Submission& submission) {
  Judgement judgement{.verdict = Verdict::kCE};
  if (!submission.absence.empty()) {
    judgement = {.verdict = Verdict::kNJ, .reason = submission.absence};
  } else if (const absl::StatusOr<Sources> sources = LoadSources(submission); sources.ok()) {
    ASSIGN_OR_RETURN(judgement, JudgeSources(arena, *sources));
  } else {
    judgement.reason = "its file cannot be read, or is far too large for a program";
    judgement.compiler_log = Message(sources.status());
  }
  for (const std::string& warning : submission.warnings) AddWarning(warning, judgement);
  judgement.submission = submission;
  return judgement;
}

}  // namespace

absl::StatusOr<Judgement> JudgeSources(const Arena& arena, const Sources& sources,
                                       const BuildOptions& options) {
  ASSIGN_OR_RETURN(BuiltSubmission program, arena.Enter(sources, options));
  return JudgeBuilt(arena, arena.TheTask().plan, program);
}

absl::StatusOr<Judgement> JudgeBuilt(const Arena& arena, const TestPlan& plan,
                                     BuiltSubmission& program) {
  if (!program.built.failure.empty()) {
    return Judgement{.verdict = RanOutOfMemory(program.built.log) ? Verdict::kMLE : Verdict::kCE,
                     .reason = program.built.failure,
                     .compiler_log = program.built.log};
  }
  Judgement judgement;
  BlindOutputWatch outputs;
  RETURN_IF_ERROR(RunTests(program, plan, outputs, judgement));
  Score(program.task, plan, judgement);
  if (judgement.counterexample) {
    if (!plan.only_for_verdicts) RETURN_IF_ERROR(ExplainFailure(arena, plan, program, judgement));
    Outcome& outcome = judgement.counterexample->outcome;
    if (outputs.IgnoresItsInput()) {
      outcome.reason +=
          "; its output does not depend on the input, so any test that it passed was luck";
    }
    judgement.verdict = outcome.verdict;
    judgement.reason = outcome.reason;
    std::ranges::find_if_not(judgement.results, &TestResult::Passed)->verdict = judgement.verdict;
    if (program.task.keeps_secrets && judgement.counterexample->test.secret) KeepSecret(judgement);
  }
  AddSuspects(program, judgement);
  if (judgement.queries) {
    RETURN_IF_ERROR(PlayAdversary(program, judgement));
  }
  return judgement;
}

absl::StatusOr<std::vector<Judgement>> JudgeAll(const Arena& arena,
                                                const std::vector<Submission>& programs,
                                                const std::function<void(std::size_t)>& starting) {
  std::vector<Judgement> judgements(programs.size());
  std::mutex announcing;
  RETURN_IF_ERROR(ForEachInParallel(programs.size(), [&](std::size_t index) -> absl::Status {
    {
      const std::scoped_lock lock(announcing);
      starting(index);
    }
    ASSIGN_OR_RETURN(judgements[index], JudgeSubmission(arena, programs[index]));
    return absl::OkStatus();
  }));
  return judgements;
}

}  // namespace digitlab
